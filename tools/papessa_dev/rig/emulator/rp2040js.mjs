// rp2040js lives in the cache, where Node.js would not look for it.

import { pathToFileURL } from 'node:url';

export const { BasePeripheral, ConsoleLogger, GPIOPinState, LogLevel, RP2040, USBCDC } =
  await import(pathToFileURL(process.env.RP2040JS));
