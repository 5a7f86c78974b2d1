// Runs the core: busy code as translated blocks, the rest one instruction at a time in rp2040js.
// A block stops short of the next alarm, so everything happens at the cycle that it would without.

import { Block, HAND_BACK, STALE, STATE_SIZE } from './block.mjs';
import { CARRY, LEFT, LOADED, MASKED, NZ, OVERFLOW, PENDING } from './block.mjs';
import { BUFFER_SIZE, NOT_MEMORY_BITS, ROM_SIZE, offsetOf } from './memory.mjs';
import { translate } from './thumb.mjs';

const CYCLE_NANOS = 8; // 125 MHz
const LR = 14;
const PC = 15;
const VISITS_BEFORE_TRANSLATION = 200;
const ROOM_FOR_ANY_BLOCK = 400; // cycles
const LONGEST_BURST = 1 << 24; // cycles

const SIO = 0xd0000000 | 0;
const TIMER_RAW_HIGH = 0x40054024;
const TIMER_RAW_LOW = 0x40054028;
const I2C_RAW_STATUS = [0x40044034, 0x40048034];
const DMA = 0x50000000;
const DMA_CHANNEL_SIZE = 0x40;
const DMA_CONTROL = 0x10;
const DMA_WAIT_CYCLES = 5; // of the loop `ldr; tst; bne` that waits for a transfer

export class Processor {
  /** `standIns` maps ROM addresses to functions that take their place, given the registers. */
  constructor(memory, dataEnd, standIns, translating) {
    this.memory = memory;
    this.dataEnd = dataEnd;
    this.standIns = standIns;
    this.translating = translating;
    this.state = new Int32Array(STATE_SIZE);
    // By address: minus the visits so far, or the number of its block.
    this.table = new Int32Array(BUFFER_SIZE / 2);
    this.blocks = [null];
    this.chip = null;
    this.halted = false;
    this.sleptNanos = 0;
    this.stalledUntil = 0;
    this.granted = 0;
    this.peek = this.peek.bind(this);
    this.poke = this.poke.bind(this);
  }

  attach(chip) {
    const registers = new Uint32Array(this.state.buffer, 0, 16);
    registers.set(chip.core.registers);
    chip.core.registers = registers;
    this.chip = chip;
    this.halted = false;
    this.stalledUntil = 0;
  }

  /** Holds the core for `nanos`, while the rest of the chip and the world go on. */
  stall(nanos) {
    this.stalledUntil = this.chip.clock.nanos + Math.round(nanos);
  }

  /** Runs until the chip's clock reaches `end`, or `halted` is set. */
  runUntil(end) {
    const { core, clock } = this.chip;
    while (clock.nanos < end && !this.halted) {
      const room = Math.min(end, clock.nextAlarm?.nanos ?? end) - clock.nanos;
      if (clock.nanos < this.stalledUntil) {
        clock.tick(Math.ceil(Math.min(end, this.stalledUntil) - clock.nanos));
        continue;
      }
      if (core.waiting) {
        this.sleptNanos += Math.ceil(room);
        clock.tick(Math.ceil(room));
        continue;
      }
      if (this.translating && !core.interruptsUpdated) {
        this.runBlocks(Math.min(Math.floor(room / CYCLE_NANOS), LONGEST_BURST));
        this.skipWaitForDma(end);
      }
      this.step();
    }
  }

  step() {
    const { core, clock } = this.chip;
    const { registers } = core;
    const standIn = registers[PC] < ROM_SIZE && this.standIns.get(registers[PC]);
    if (standIn) {
      standIn(registers);
      registers[PC] = registers[LR] & ~1;
    }
    clock.tick(core.executeInstruction() * CYCLE_NANOS);
  }

  /** Runs blocks for less than `cycles`, up to an instruction that needs rp2040js. */
  runBlocks(cycles) {
    const { state, table, blocks } = this;
    const { core, clock } = this.chip;
    let address = state[PC] & ~1;
    state[LEFT] = cycles;
    if (!this.hasBlock(address)) return;
    this.granted = cycles;
    state[NZ] = core.Z ? 0 : core.N ? -1 : 1;
    state[CARRY] = core.C ? 1 : 0;
    state[OVERFLOW] = core.V ? 1 : 0;
    state[MASKED] = core.PM ? 1 : 0;
    const exceptionWaits = core.pendingPendSV || core.pendingSystick || core.pendingSVCall;
    state[PENDING] = exceptionWaits ? 1 : core.pendingInterrupts & core.enabledInterrupts;
    do {
      const next = blocks[table[offsetOf(address) >> 1]]();
      if (next === STALE) table[offsetOf(address) >> 1] = 0;
      else address = next;
    } while (!(address & HAND_BACK) && this.hasBlock(address));
    state[PC] = address & ~HAND_BACK;
    core.N = state[NZ] < 0;
    core.Z = state[NZ] === 0;
    core.C = state[CARRY] !== 0;
    core.V = state[OVERFLOW] !== 0;
    core.PM = state[MASKED] !== 0;
    clock.tick((cycles - state[LEFT]) * CYCLE_NANOS);
  }

  /** Whether a block starts at `address`; one is made there once it has been reached often. */
  hasBlock(address) {
    if (address & NOT_MEMORY_BITS) return false;
    const index = offsetOf(address) >> 1;
    if (this.table[index] > 0) return true;
    // Just before an alarm the core steps through the middle of blocks: those are no entries.
    if (this.state[LEFT] < ROOM_FOR_ANY_BLOCK) return false;
    if (--this.table[index] > -VISITS_BEFORE_TRANSLATION) return false;
    const block = new Block(address, this.memory, this.dataEnd);
    translate(block, this.standIns);
    this.table[index] = this.blocks.push(block.compile(this.state, this.peek, this.poke)) - 1;
    return true;
  }

  /** Reads for a block, and charges for it, if that can set no alarm or interrupt. */
  peek(address, left) {
    const { state, chip } = this;
    if ((address & ~0x1fc) === SIO) {
      state[LOADED] = chip.sio.readUint32(address - SIO);
      state[LEFT] = left + 1;
      return true;
    }
    if (address === TIMER_RAW_LOW || address === TIMER_RAW_HIGH) {
      const micros = (chip.clock.nanos + (this.granted - left) * CYCLE_NANOS) / 1000;
      state[LOADED] = address === TIMER_RAW_LOW ? micros : micros / 2 ** 32;
    } else if (address === I2C_RAW_STATUS[0] || address === I2C_RAW_STATUS[1]) {
      state[LOADED] = chip.i2c[address === I2C_RAW_STATUS[0] ? 0 : 1].intRaw;
    } else {
      return false;
    }
    state[LEFT] = left - 2;
    return true;
  }

  /** Writes for a block, if the register is the divider's or a spinlock. */
  poke(address, value) {
    const offset = address - SIO;
    if (!(offset >= 0x60 && offset < 0x80) && !(offset >= 0x100 && offset < 0x180)) return false;
    this.chip.sio.writeUint32(offset, value >>> 0);
    return true;
  }

  /**
   * While the core only waits for a DMA channel, just the clock runs, in whole turns of the waiting
   * loop. An interrupt that comes meanwhile is taken at the end of the turn, up to four cycles late.
   */
  skipWaitForDma(end) {
    const channel = this.awaitedChannel();
    if (!channel) return;
    const { core, clock } = this.chip;
    const turn = DMA_WAIT_CYCLES * CYCLE_NANOS;
    while (channel.active && !core.interruptsUpdated && !this.halted) {
      const untilAlarm = Math.max(Math.ceil(clock.nanosToNextAlarm / turn), 1) * turn;
      if (clock.nanos + untilAlarm >= end) return;
      clock.tick(untilAlarm);
    }
  }

  awaitedChannel() {
    const { state } = this;
    const { halves } = this.memory;
    const index = offsetOf(state[PC]) >> 1;
    const branchBackIfSet = 0xd1fc;
    if (halves[index + 2] !== branchBackIfSet) return null;
    const load = halves[index];
    if (load >> 11 !== 0b01101 || halves[index + 1] >> 6 !== 0b0100001000) return null;
    const offset = state[(load >> 3) & 7] + ((load >> 6) & 31) * 4 - DMA;
    return this.chip.dma.channels[(offset - DMA_CONTROL) / DMA_CHANNEL_SIZE];
  }
}
