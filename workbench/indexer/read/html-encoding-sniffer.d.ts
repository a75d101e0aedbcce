declare module 'html-encoding-sniffer' {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: { defaultEncoding: string; transportLayerEncodingLabel?: string },
  ): string;
}
