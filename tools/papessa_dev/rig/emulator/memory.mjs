// ROM, flash and RAM in one buffer, which outlives a power cut and is shared with rp2040js.

export const ROM_SIZE = 0x4000;
export const FLASH_START = 0x10000000;
export const FLASH_SIZE = 0x200000;
export const RAM_START = 0x20000000;
const RAM_SIZE = 264 * 1024;

// The three start 256 MB apart on the chip and 2 MB apart here, so finding one takes no branch.
export const BUFFER_SIZE = 0x800000;
export const NOT_MEMORY_BITS = 0xcfe00000 | 0;
export const offsetOf = (address) => (address & 0x1fffff) | ((address >> 7) & 0x600000);

/** A Cortex-M0+ stops at an unaligned halfword or word, where rp2040js would carry on. */
function faultWhenUnaligned(chip) {
  const sizes = { readUint16: 2, writeUint16: 2, readUint32: 4, writeUint32: 4 };
  for (const [name, size] of Object.entries(sizes)) {
    const access = chip[name].bind(chip);
    chip[name] = (address, value) => {
      if (address & (size - 1)) {
        throw new Error(`hard fault: ${name} at the unaligned 0x${(address >>> 0).toString(16)}`);
      }
      return access(address, value);
    };
  }
}

export class Memory {
  constructor(rom) {
    const buffer = new ArrayBuffer(BUFFER_SIZE);
    this.bytes = new Uint8Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.words = new Int32Array(buffer);
    this.rom = new Uint32Array(buffer, 0, ROM_SIZE / 4);
    this.flash = new Uint8Array(buffer, offsetOf(FLASH_START), FLASH_SIZE).fill(0xff);
    this.ram = new Uint8Array(buffer, offsetOf(RAM_START), RAM_SIZE);
    this.bytes.set(rom);
  }

  /** Replaces the memories of a newly powered chip. */
  attach(chip) {
    const { buffer } = this.bytes;
    this.ram.fill(0);
    chip.loadBootrom(this.rom);
    chip.flash = this.flash;
    chip.flash16 = new Uint16Array(buffer, this.flash.byteOffset, FLASH_SIZE / 2);
    chip.flashView = new DataView(buffer, this.flash.byteOffset, FLASH_SIZE);
    chip.sram = this.ram;
    chip.sramView = new DataView(buffer, this.ram.byteOffset, RAM_SIZE);
    faultWhenUnaligned(chip);
  }

  /** Where the ROM's function with this two-letter code starts (datasheet, 2.8.3). */
  romFunction(code) {
    const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8);
    for (let entry = this.halves[0x14 / 2] / 2; this.halves[entry]; entry += 2) {
      if (this.halves[entry] === wanted) return this.halves[entry + 1] & ~1;
    }
    throw new Error(`the boot ROM has no function ${code}`);
  }
}
