#!/usr/bin/env node
/** Starts main.ts from its bundle, with the bytecode that the build left for this version of Node if there is any. */

// An import of these would load all that they can reach.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { Script } = process.getBuiltinModule('node:vm');

const source = new URL('command.cjs', import.meta.url);
const bytecode = new URL(`command.${process.version}-${process.arch}.bytecode`, import.meta.url);

const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(readFileSync(source, 'latin1'), { filename: source.href, cachedData });
// The build sets this, and runs the usual commands once.
if (process.env.ESSAIM_KEEP_BYTECODE) process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));
script.runInThisContext()(createRequire(import.meta.url), import.meta.url);
