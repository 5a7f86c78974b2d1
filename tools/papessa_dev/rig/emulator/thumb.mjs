// Translates Thumb instructions to JavaScript, at the cycle costs that rp2040js charges.
// Rare instructions, and those that would start or end an interrupt, are left to rp2040js.

import { MASKED, PENDING } from './block.mjs';
import { offsetOf } from './memory.mjs';

const SP = 13;
const LR = 14;
const PC = 15;
const LONGEST_BLOCK = 40; // instructions

const CONDITIONS = [
  'nz === 0', 'nz !== 0', 'carry', '!carry', 'nz < 0', 'nz >= 0', 'overflow', '!overflow',
  'carry && nz !== 0', '!carry || nz === 0', 'nz >>> 31 === overflow', 'nz >>> 31 !== overflow',
  'nz !== 0 && nz >>> 31 === overflow', 'nz === 0 || nz >>> 31 !== overflow',
];

const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const listed = (mask) => [0, 1, 2, 3, 4, 5, 6, 7].filter((register) => mask & (1 << register));

// Each function below emits one instruction and returns its cycles. A null register is a compare.

function move(block, register, expression) {
  block.set(register, expression);
  return 1;
}

function logic(block, register, expression) {
  block.emit(`nz = ${expression};`);
  return register === null ? 1 : move(block, register, 'nz');
}

function add(block, register, first, second, carryIn = 0) {
  block.emit(`x = ${first}; y = ${second};`);
  logic(block, register, `(x + y + ${carryIn}) | 0`);
  block.emit('carry = ((x & y) | ((x | y) & ~nz)) >>> 31;');
  block.emit('overflow = ((x ^ nz) & (y ^ nz)) >>> 31;');
  return 1;
}

function subtract(block, register, first, second, carryIn = 1) {
  return add(block, register, first, `~${second}`, carryIn);
}

function shiftByConstant(block, operator, { d, n, imm5 }) {
  const value = block.get(n);
  if (operator === '<<' && imm5 === 0) return logic(block, d, value);
  const count = imm5 || 32;
  block.emit(`carry = (${value} >> ${operator === '<<' ? 32 - count : count - 1}) & 1;`);
  if (count === 32) return logic(block, d, operator === '>>' ? `${value} >> 31` : '0');
  return logic(block, d, `(${value} ${operator} ${count}) | 0`);
}

function shiftByRegister(block, operator, { d, n }) {
  const value = block.get(d);
  block.emit(`y = ${block.get(n)} & 255; if (y > 31) ${block.handBack()}`);
  block.emit(`if (y) carry = (${value} >> (${operator === '<<' ? '32 - y' : 'y - 1'})) & 1;`);
  return logic(block, d, `(${value} ${operator} y) | 0`);
}

function load(block, register, address, size, extendSign = false) {
  block.locate(address, size, false);
  const spare = 32 - 8 * size;
  block.set(register, block.element(size) + (extendSign ? ` << ${spare} >> ${spare}` : ''));
  return 2;
}

function store(block, register, address, size) {
  block.locate(address, size, true);
  block.emit(`${block.element(size)} = ${block.get(register)};`);
  return 2;
}

function loadWord(block, register, address) {
  block.loadWord(register, address);
  return 2;
}

function storeWord(block, register, address) {
  block.storeWord(register, address);
  return 2;
}

function loadLiteral(block, { t, imm8 }) {
  const address = ((block.address + 4) & ~3) + imm8 * 4;
  if (!block.isFixed(address)) return load(block, t, address, 4);
  block.set(t, block.memory.words[offsetOf(address) >> 2]);
  return 2;
}

function storeMany(block, base, registers, start, end) {
  block.locate(`${block.get(base)} + ${start}`, 4, true);
  registers.forEach((register, index) => {
    block.emit(`${block.element(4, index)} = ${block.get(register)};`);
  });
  block.set(base, `(${block.get(base)} + ${end}) | 0`);
  return 1 + registers.filter((register) => register !== LR).length;
}

function push(block, { opcode, imm8 }) {
  const registers = opcode & 0x100 ? [...listed(imm8), LR] : listed(imm8);
  return storeMany(block, SP, registers, -4 * registers.length, -4 * registers.length);
}

function loadMany(block, base, registers, returning = false) {
  const count = registers.length;
  block.locate(block.get(base), 4, false);
  // A negative return address ends an exception.
  if (returning) block.emit(`x = ${block.element(4, count)}; if (x < 0) ${block.handBack()}`);
  block.set(base, `(${block.get(base)} + ${4 * (returning ? count + 1 : count)}) | 0`);
  registers.forEach((register, index) => block.set(register, block.element(4, index)));
  if (returning) block.end(block.leave('x & ~1', count + 3));
  return count + 1;
}

function jumpToRegister(block, register, linking = false) {
  block.emit(`x = ${block.get(register)}; if (x < 0) ${block.handBack()}`);
  if (linking) block.set(LR, (block.address + 2) | 1);
  block.end(block.leave('x & ~1', 2));
  return 2;
}

function branchIf(block, { opcode, imm8 }) {
  const condition = CONDITIONS[(opcode >> 8) & 15];
  if (!condition) return null;
  block.emit(`if (${condition}) ${block.leave(block.address + 4 + 2 * signed(imm8, 8), 2)}`);
  return 1;
}

function branch(block, { opcode }) {
  block.next = block.address + 4 + 2 * signed(opcode, 11);
  return 2;
}

function call(block, { opcode }) {
  const second = block.fetch(block.address + 2);
  if (second >> 11 !== 0b11111) return null;
  block.set(LR, (block.address + 4) | 1);
  block.next = block.address + 4 + 2 * signed(((opcode & 0x7ff) << 11) | (second & 0x7ff), 22);
  return 3;
}

function maskInterrupts(block) {
  block.emit(`state[${MASKED}] = 1;`);
  return 1;
}

/** The 32-bit instructions around every lock: DMB, and MRS and MSR of PRIMASK. */
function system(block, { opcode }) {
  const second = block.fetch(block.address + 2);
  if (opcode === 0xf3ef && (second & 0xf8ff) === 0x8010) {
    block.set((second >> 8) & 7, `state[${MASKED}]`);
  } else if ((opcode & 0xfff8) === 0xf380 && second === 0x8810) {
    block.emit(`if (state[${PENDING}]) ${block.handBack()}`);
    block.emit(`state[${MASKED}] = ${block.get(opcode & 7)} & 1;`);
  } else if (opcode !== 0xf3bf || second !== 0x8f5f) {
    return null;
  }
  block.next = block.address + 4;
  return 3;
}

function reverseBytes(block, { d, n }) {
  block.emit(`x = ${block.get(n)};`);
  return move(block, d, '(x << 24) | ((x & 0xff00) << 8) | ((x >> 8) & 0xff00) | (x >>> 24)');
}

/** ADD, CMP, MOV, BX and BLX on all sixteen registers. */
function highRegisters(block, { opcode, d }) {
  const target = ((opcode >> 4) & 8) | d;
  const source = (opcode >> 3) & 15;
  const operation = (opcode >> 8) & 3;
  if (source === PC) return null;
  if (operation === 3) return d === 0 ? jumpToRegister(block, source, target === 8) : null;
  if (target === PC) return operation === 2 ? jumpToRegister(block, source) : null;
  if (operation === 1) return subtract(block, null, block.get(target), block.get(source));
  const value = (operation === 0 ? `${block.get(target)} + ` : '') + block.get(source);
  return move(block, target, `(${value}) ${target === SP ? '& ~3' : '| 0'}`);
}

const indexed = (block, { n, m }) => `${block.get(n)} + ${block.get(m)}`;
const displaced = (block, { n, imm5 }, size) => `${block.get(n)} + ${imm5 * size}`;
const onStack = (block, { imm8 }) => `${block.get(SP)} + ${imm8 * 4}`;

// [mnemonic, leading bits, translation]. `b` is the block, and `f` holds the opcode's fields.
const INSTRUCTIONS = [
  ['lsls #', '00000', (b, f) => shiftByConstant(b, '<<', f)],
  ['lsrs #', '00001', (b, f) => shiftByConstant(b, '>>>', f)],
  ['asrs #', '00010', (b, f) => shiftByConstant(b, '>>', f)],
  ['adds', '0001100', (b, f) => add(b, f.d, b.get(f.n), b.get(f.m))],
  ['subs', '0001101', (b, f) => subtract(b, f.d, b.get(f.n), b.get(f.m))],
  ['adds #3', '0001110', (b, f) => add(b, f.d, b.get(f.n), f.m)],
  ['subs #3', '0001111', (b, f) => subtract(b, f.d, b.get(f.n), f.m)],
  ['movs #', '00100', (b, f) => logic(b, f.t, f.imm8)],
  ['cmp #', '00101', (b, f) => subtract(b, null, b.get(f.t), f.imm8)],
  ['adds #8', '00110', (b, f) => add(b, f.t, b.get(f.t), f.imm8)],
  ['subs #8', '00111', (b, f) => subtract(b, f.t, b.get(f.t), f.imm8)],
  ['ands', '0100000000', (b, f) => logic(b, f.d, `${b.get(f.d)} & ${b.get(f.n)}`)],
  ['eors', '0100000001', (b, f) => logic(b, f.d, `${b.get(f.d)} ^ ${b.get(f.n)}`)],
  ['lsls', '0100000010', (b, f) => shiftByRegister(b, '<<', f)],
  ['lsrs', '0100000011', (b, f) => shiftByRegister(b, '>>>', f)],
  ['asrs', '0100000100', (b, f) => shiftByRegister(b, '>>', f)],
  ['adcs', '0100000101', (b, f) => add(b, f.d, b.get(f.d), b.get(f.n), 'carry')],
  ['sbcs', '0100000110', (b, f) => subtract(b, f.d, b.get(f.d), b.get(f.n), 'carry')],
  ['tst', '0100001000', (b, f) => logic(b, null, `${b.get(f.d)} & ${b.get(f.n)}`)],
  ['negs', '0100001001', (b, f) => subtract(b, f.d, 0, b.get(f.n))],
  ['cmp', '0100001010', (b, f) => subtract(b, null, b.get(f.d), b.get(f.n))],
  ['cmn', '0100001011', (b, f) => add(b, null, b.get(f.d), b.get(f.n))],
  ['orrs', '0100001100', (b, f) => logic(b, f.d, `${b.get(f.d)} | ${b.get(f.n)}`)],
  ['muls', '0100001101', (b, f) => logic(b, f.d, `Math.imul(${b.get(f.d)}, ${b.get(f.n)})`)],
  ['bics', '0100001110', (b, f) => logic(b, f.d, `${b.get(f.d)} & ~${b.get(f.n)}`)],
  ['mvns', '0100001111', (b, f) => logic(b, f.d, `~${b.get(f.n)}`)],
  ['add, cmp, mov, bx, blx', '010001', highRegisters],
  ['ldr pc', '01001', loadLiteral],
  ['str', '0101000', (b, f) => storeWord(b, f.d, indexed(b, f))],
  ['strh', '0101001', (b, f) => store(b, f.d, indexed(b, f), 2)],
  ['strb', '0101010', (b, f) => store(b, f.d, indexed(b, f), 1)],
  ['ldrsb', '0101011', (b, f) => load(b, f.d, indexed(b, f), 1, true)],
  ['ldr', '0101100', (b, f) => loadWord(b, f.d, indexed(b, f))],
  ['ldrh', '0101101', (b, f) => load(b, f.d, indexed(b, f), 2)],
  ['ldrb', '0101110', (b, f) => load(b, f.d, indexed(b, f), 1)],
  ['ldrsh', '0101111', (b, f) => load(b, f.d, indexed(b, f), 2, true)],
  ['str #', '01100', (b, f) => storeWord(b, f.d, displaced(b, f, 4))],
  ['ldr #', '01101', (b, f) => loadWord(b, f.d, displaced(b, f, 4))],
  ['strb #', '01110', (b, f) => store(b, f.d, displaced(b, f, 1), 1)],
  ['ldrb #', '01111', (b, f) => load(b, f.d, displaced(b, f, 1), 1)],
  ['strh #', '10000', (b, f) => store(b, f.d, displaced(b, f, 2), 2)],
  ['ldrh #', '10001', (b, f) => load(b, f.d, displaced(b, f, 2), 2)],
  ['str sp', '10010', (b, f) => store(b, f.t, onStack(b, f), 4)],
  ['ldr sp', '10011', (b, f) => load(b, f.t, onStack(b, f), 4)],
  ['adr', '10100', (b, f) => move(b, f.t, ((b.address + 4) & ~3) + f.imm8 * 4)],
  ['add r, sp', '10101', (b, f) => move(b, f.t, `(${onStack(b, f)}) | 0`)],
  ['add sp', '101100000', (b, f) => move(b, SP, `(${b.get(SP)} + ${f.imm7 * 4}) | 0`)],
  ['sub sp', '101100001', (b, f) => move(b, SP, `(${b.get(SP)} - ${f.imm7 * 4}) | 0`)],
  ['sxth', '1011001000', (b, f) => move(b, f.d, `${b.get(f.n)} << 16 >> 16`)],
  ['sxtb', '1011001001', (b, f) => move(b, f.d, `${b.get(f.n)} << 24 >> 24`)],
  ['uxth', '1011001010', (b, f) => move(b, f.d, `${b.get(f.n)} & 0xffff`)],
  ['uxtb', '1011001011', (b, f) => move(b, f.d, `${b.get(f.n)} & 0xff`)],
  ['push', '1011010', push],
  ['pop', '1011110', (b, f) => loadMany(b, SP, listed(f.imm8), Boolean(f.opcode & 0x100))],
  ['cpsid', '1011011001110010', maskInterrupts],
  ['rev', '1011101000', reverseBytes],
  ['sev', '1011111101000000', () => 1],
  ['nop', '1011111100000000', () => 1],
  ['stmia', '11000', (b, f) => storeMany(b, f.t, listed(f.imm8), 0, 4 * listed(f.imm8).length)],
  ['ldmia', '11001', (b, f) => loadMany(b, f.t, listed(f.imm8))],
  ['b if', '1101', branchIf],
  ['b', '11100', branch],
  ['dmb, mrs, msr', '111100111', system],
  ['bl', '11110', call],
];

function translateOne(block) {
  const opcode = block.fetch(block.address);
  const bits = opcode.toString(2).padStart(16, '0');
  const instruction = INSTRUCTIONS.find(([, leading]) => bits.startsWith(leading));
  if (!instruction) return null;
  // The letters are those of the Arm manual: Rd, Rn, Rm and Rt.
  const [d, n, m, t] = [0, 3, 6, 8].map((shift) => (opcode >> shift) & 7);
  const constants = { imm5: (opcode >> 6) & 31, imm7: opcode & 127, imm8: opcode & 255 };
  return instruction[2](block, { opcode, d, n, m, t, ...constants });
}

/** Fills `block`, following calls and plain branches, but not into the addresses of `reserved`. */
export function translate(block, reserved) {
  const visited = new Set();
  while (block.next !== null) {
    block.address = block.next;
    if (visited.has(block.address) || visited.size === LONGEST_BLOCK) {
      block.end(block.leave(block.address, 0));
      return;
    }
    visited.add(block.address);
    block.next = block.address + 2;
    const cycles = reserved.has(block.address) ? null : translateOne(block);
    if (cycles === null) block.end(block.handBack());
    block.cycles += cycles ?? 0;
  }
}
