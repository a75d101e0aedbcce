export { roomPage, saveRoom } from './page-file.node.ts';
export { type RoomServer, serveRoom } from './server.node.ts';
