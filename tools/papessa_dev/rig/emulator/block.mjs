// Collects the JavaScript for one run of Thumb instructions, and compiles it.
//
// A block keeps the registers in local variables r0 to r14, and the flags in `nz` (the last
// result), `carry` and `overflow`. It returns the next address, plus HAND_BACK if the instruction
// there is one that rp2040js must carry out. It never does more than `left` cycles allow.

import { NOT_MEMORY_BITS, RAM_START, offsetOf } from './memory.mjs';

export const HAND_BACK = 1;
export const STALE = -1; // returned instead of an address when the code has been overwritten

// Places in the state array, after the sixteen registers.
export const NZ = 16;
export const CARRY = 17;
export const OVERFLOW = 18;
export const LEFT = 19;
export const LOADED = 20;
export const MASKED = 21; // PRIMASK
export const PENDING = 22; // whether an interrupt waits to be unmasked
export const STATE_SIZE = 23;

const ARRAYS = { 1: 'bytes', 2: 'halves', 4: 'words' };
const SLOWEST_WAIT = 2; // what a peripheral adds to the cost of a load from memory
const NOT_RAM_BITS = 0xfff80000 | 0;

// Expressions about the address in `at`.
const IN_MEMORY = '(at & 0x1fffff) | ((at >> 7) & 0x600000)'; // offsetOf(at), written out
const IN_RAM = `at - ${RAM_START - offsetOf(RAM_START)}`;
const notRam = (size) => `(at & ${NOT_RAM_BITS | (size - 1)}) !== ${RAM_START}`;

export class Block {
  constructor(start, memory, dataEnd) {
    this.start = start;
    this.address = start; // of the instruction being translated
    this.next = start; // of the one to translate after it; null once the block has ended
    this.cycles = 0; // of the instructions before this one
    this.memory = memory;
    this.dataEnd = dataEnd;
    this.slack = 0;
    this.lines = [];
    this.guards = [];
    this.used = new Set();
    this.written = new Set();
  }

  /** Above the firmware's own code, RAM holds native functions that come and go. */
  isFixed(address) {
    return address < this.dataEnd;
  }

  fetch(address) {
    const index = offsetOf(address) >> 1;
    const opcode = this.memory.halves[index];
    if (!this.isFixed(address)) this.guards.push(`halves[${index}] !== ${opcode}`);
    return opcode;
  }

  emit(line) {
    this.lines.push(line);
  }

  get(register) {
    this.used.add(register);
    return `r${register}`;
  }

  set(register, expression) {
    this.written.add(register);
    this.emit(`${this.get(register)} = ${expression};`);
  }

  /** A statement that leaves for `target`, charging `cycles` for the present instruction. */
  leave(target, cycles) {
    const charge = `left -= ${this.cycles + cycles};`;
    const jump = target === this.start ? 'continue;' : `next = ${target}; break;`;
    return `{ ${charge} ${jump} }`;
  }

  /** A statement that leaves the present instruction, not yet begun, to rp2040js. */
  handBack() {
    return this.leave(this.address | HAND_BACK, 0);
  }

  end(statement) {
    this.emit(statement);
    this.next = null;
  }

  /** Sets `at` to where `address` is in the buffer, handing back anything but aligned memory. */
  locate(address, size, writing) {
    this.emit(`at = (${address}) | 0;`);
    if (writing) {
      this.emit(`if (${notRam(size)}) ${this.handBack()}`);
      this.emit(`at = ${IN_RAM};`);
    } else {
      this.emit(`if (at & ${NOT_MEMORY_BITS | (size - 1)}) ${this.handBack()}`);
      this.emit(`at = ${IN_MEMORY};`);
    }
  }

  element(size, index = 0) {
    return `${ARRAYS[size]}[(at >> ${size >> 1}) + ${index}]`;
  }

  /** Word loads also reach the registers that `peek` serves, since firmware polls them. */
  loadWord(register, address) {
    this.slack += SLOWEST_WAIT;
    this.emit(`at = (${address}) | 0;`);
    this.emit(`if (!(at & ${NOT_MEMORY_BITS | 3})) x = words[(${IN_MEMORY}) >> 2];`);
    this.emit(`else if (peek(at, left - ${this.cycles})) {`);
    this.emit(`x = state[${LOADED}]; left = state[${LEFT}] + ${this.cycles};`);
    this.emit(`} else ${this.handBack()}`);
    this.set(register, 'x');
  }

  /** Word stores also reach the registers that `poke` serves, which cost a cycle less. */
  storeWord(register, address) {
    const value = this.get(register);
    this.emit(`at = (${address}) | 0;`);
    this.emit(`if (!(${notRam(4)})) words[(${IN_RAM}) >> 2] = ${value};`);
    this.emit(`else if (poke(at, ${value})) left += 1;`);
    this.emit(`else ${this.handBack()}`);
  }

  compile(state, peek, poke) {
    const flags = [['nz', NZ], ['carry', CARRY], ['overflow', OVERFLOW], ['left', LEFT]];
    const places = (registers) => [...[...registers].map((n) => [`r${n}`, n]), ...flags];
    const dearestExit = 3;
    const source = `
      return function block_${this.start.toString(16)}() {
        ${this.guards.length ? `if (${this.guards.join(' || ')}) return ${STALE};` : ''}
        let ${places(this.used).map(([name, place]) => `${name} = state[${place}]`).join(', ')};
        let next = 0, at = 0, x = 0, y = 0;
        for (;;) {
          if (left <= ${this.cycles + this.slack + dearestExit}) {
            next = ${this.start | HAND_BACK};
            break;
          }
          ${this.lines.join('\n')}
        }
        ${places(this.written).map(([name, place]) => `state[${place}] = ${name};`).join(' ')}
        return next;
      };`;
    const { bytes, halves, words } = this.memory;
    const scope = { state, bytes, halves, words, peek, poke };
    return new Function(...Object.keys(scope), source)(...Object.values(scope));
  }
}
