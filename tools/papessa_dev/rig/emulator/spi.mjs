// A write-only SPI device: it takes each byte in the time that the clock rate needs.

import { pinsWithFunction } from './pads.mjs';

const SPI_FUNCTION = 1;

export function attachSpi(chip, capture) {
  chip.spi.forEach((spi, bus) => {
    const port = {
      describe: () => ({
        bus,
        hertz: Math.round(spi.clockFrequency),
        mode: spi.spiMode,
        pins: pinsWithFunction(chip, SPI_FUNCTION),
      }),
    };
    let byte = 0;
    let nanos = 0;
    // A byte counts once its last bit is out, so raising CS too early loses it, as on a wire.
    const sent = chip.clock.createAlarm(() => {
      capture.addSpiByte(port, byte, nanos);
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      nanos = 8e9 / spi.clockFrequency;
      sent.schedule(nanos);
    };
  });
}
