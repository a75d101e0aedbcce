// biome-ignore-all format: generated
// biome-ignore-all lint: generated
// Written by ../generate/ from ../instructions.ts. Do not edit.
import { programCheck } from '../../emulator/program-check.ts';
import { highWord, linkWord, type Processor } from '../processor.ts';

export function step(cpu: Processor): void {
  const { registers, programMask: mask, instructionAddress: at, storage: { view } } = cpu;
  if ((at & 1) !== 0) programCheck('specification', {});
  const opcode = view.getUint8(at), immediate = view.getUint8(at + 1), n1 = immediate >> 4, n2 = immediate & 15;
  // Format RR has the low opcodes, and two bytes. As an index or a base, register 0 means none.
  const rest = opcode < 0x40 ? 0 : view.getUint16(at + 2), based = (rest & 0xfff) + (rest >> 12 && registers[rest >> 12]);
  let cc = cpu.conditionCode, address = 0, result = 0;
  try {
    switch (opcode) {
      case 0x58: // L
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        registers[n1] = view.getInt32(address);
        break;
      case 0x48: // LH
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((address & 1) !== 0) programCheck('specification', {});
        registers[n1] = view.getInt16(address);
        break;
      case 0x41: // LA
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        registers[n1] = address;
        break;
      case 0x18: // LR
        cpu.instructionAddress = at + 2;
        registers[n1] = registers[n2];
        break;
      case 0x12: // LTR
        cpu.instructionAddress = at + 2;
        registers[n1] = registers[n2];
        cc = registers[n1] === 0 ? 0 : registers[n1] < 0 ? 1 : 2;
        break;
      case 0x98: // LM
        cpu.instructionAddress = at + 4;
        address = (based) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        for (let n = 0; n <= ((n2 - n1) & 15); n++) registers[(n1 + n) & 15] = view.getInt32(address + 4 * n);
        break;
      case 0x50: // ST
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        view.setInt32(address, registers[n1]);
        break;
      case 0x90: // STM
        cpu.instructionAddress = at + 4;
        address = (based) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        for (let n = 0; n <= ((n2 - n1) & 15); n++) view.setInt32(address + 4 * n, registers[(n1 + n) & 15]);
        break;
      case 0x5a: // A
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        result = registers[n1] + view.getInt32(address); registers[n1] = result | 0;
        cc = result !== registers[n1] ? 3 : registers[n1] === 0 ? 0 : registers[n1] < 0 ? 1 : 2;
        if (result !== registers[n1] && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
        break;
      case 0x1a: // AR
        cpu.instructionAddress = at + 2;
        result = registers[n1] + registers[n2]; registers[n1] = result | 0;
        cc = result !== registers[n1] ? 3 : registers[n1] === 0 ? 0 : registers[n1] < 0 ? 1 : 2;
        if (result !== registers[n1] && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
        break;
      case 0x1b: // SR
        cpu.instructionAddress = at + 2;
        result = registers[n1] - registers[n2]; registers[n1] = result | 0;
        cc = result !== registers[n1] ? 3 : registers[n1] === 0 ? 0 : registers[n1] < 0 ? 1 : 2;
        if (result !== registers[n1] && (mask & 8) !== 0) programCheck('fixedPointOverflow', {});
        break;
      case 0x1e: // ALR
        cpu.instructionAddress = at + 2;
        result = registers[n1]; registers[n1] = (registers[n1] + registers[n2]) | 0;
        cc = (registers[n1] >>> 0 < result >>> 0 ? 2 : 0) + (registers[n1] === 0 ? 0 : 1);
        break;
      case 0x5c: // M
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((address & 3) !== 0) programCheck('specification', {});
        if (n1 % 2 === 1) programCheck('specification', {}); result = view.getInt32(address); registers[n1] = highWord(registers[n1 + 1], result); registers[n1 + 1] = Math.imul(registers[n1 + 1], result);
        break;
      case 0x19: // CR
        cpu.instructionAddress = at + 2;
        cc = registers[n1] === registers[n2] ? 0 : registers[n1] < registers[n2] ? 1 : 2;
        break;
      case 0x14: // NR
        cpu.instructionAddress = at + 2;
        registers[n1] &= registers[n2];
        cc = registers[n1] === 0 ? 0 : 1;
        break;
      case 0x17: // XR
        cpu.instructionAddress = at + 2;
        registers[n1] ^= registers[n2];
        cc = registers[n1] === 0 ? 0 : 1;
        break;
      case 0x89: // SLL
        cpu.instructionAddress = at + 4;
        address = (based) & 0xffffff;
        registers[n1] = (address & 63) > 31 ? 0 : (registers[n1] << address) | 0;
        break;
      case 0x88: // SRL
        cpu.instructionAddress = at + 4;
        address = (based) & 0xffffff;
        registers[n1] = (address & 63) > 31 ? 0 : (registers[n1] >>> address) | 0;
        break;
      case 0x91: // TM
        cpu.instructionAddress = at + 4;
        address = (based) & 0xffffff;
        result = view.getUint8(address) & immediate;
        cc = result === 0 ? 0 : result === immediate ? 3 : 1;
        break;
      case 0x47: // BC
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        if ((n1 > 14 || (n1 & (8 >> cc)) !== 0)) cpu.instructionAddress = address;
        break;
      case 0x7: // BCR
        cpu.instructionAddress = at + 2;
        address = registers[n2] & 0xffffff;
        if (n2 > 0 && (n1 > 14 || (n1 & (8 >> cc)) !== 0)) cpu.instructionAddress = address;
        break;
      case 0x46: // BCT
        cpu.instructionAddress = at + 4;
        address = (based + (n2 && registers[n2])) & 0xffffff;
        registers[n1] = (registers[n1] - 1) | 0;
        if (registers[n1] !== 0) cpu.instructionAddress = address;
        break;
      case 0x5: // BALR
        cpu.instructionAddress = at + 2;
        address = registers[n2] & 0xffffff;
        registers[n1] = linkWord(cc, mask, cpu.instructionAddress);
        if (n2 > 0) cpu.instructionAddress = address;
        break;
      default: programCheck('operation', { address: at, byte: opcode });
    }
  } finally {
    cpu.conditionCode = cc;
  }
}
