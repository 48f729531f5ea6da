/**
 * Makes each panic of a wasm module a bare trap, in place: `trap-on-panic.ts MODULE.wasm`.
 *
 * The core module has nowhere to print a panic's message, and traps after making it. Every check stays; what goes is
 * the code that makes the message, and the source locations that it names.
 */
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** Binaryen has these, but its types leave them out. */
type Untyped = { Function: { setBody(func: binaryen.FunctionRef, body: binaryen.ExpressionRef): void } };
type Module = binaryen.Module & { getDataSegmentInfo(segment: number): { offset: number; data: ArrayBuffer } };

/** The standard library's functions that start a panic, and its `Debug`, which only their messages use. */
const PANICS = /^core\[\w+\]::(panicking::panic|(option|result|slice|str)::.*_fail(ed)?$)|^<.* as core.*Debug>::fmt$/;

function trapOnPanic(module: binaryen.Module): void {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(func).name.replaceAll("\\20", " ")))
      (binaryen as unknown as Untyped).Function.setBody(func, module.unreachable());
  }
}

/** Zeroes each `Location` in the constants: the address and the length of a source file's name, a line and a column. */
function blankLocations(constants: Buffer, address: number): void {
  const original = Buffer.from(constants);
  for (let record = 0; record + 16 <= original.length; record += 4) {
    const start = original.readUInt32LE(record) - address;
    const end = start + original.readUInt32LE(record + 4);
    if (start >= 0 && end < original.length && /^[\w./-]+\.rs\0$/.test(original.toString("latin1", start, end + 1)))
      constants.fill(0, start, end).fill(0, record, record + 16);
  }
}

const [file] = process.argv.slice(2) as [string];
// Names tell wasm-opt how to order the functions.
binaryen.setDebugInfo(true);
const module = binaryen.readBinary(readFileSync(file)) as Module;
trapOnPanic(module);
const bytes = Buffer.from(module.emitBinary());
const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
blankLocations(bytes.subarray(bytes.indexOf(Buffer.from(data))).subarray(0, data.byteLength), offset);
writeFileSync(file, bytes);
