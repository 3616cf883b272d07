import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';

export interface DataOption {
  readonly data: string;
}

export function dataOption(): Option {
  return new Option('--data <dir>', "the folder of the room's data, secrets and logs")
    .env('CARDROOM_DATA')
    .default(resolve('.cardroom'), '.cardroom')
    .argParser((text) => {
      if (text === '') throw new InvalidArgumentError('Name a folder.');
      return resolve(text);
    });
}

export function externalOption(): Option {
  return new Option('--external', 'use the servers and keys that the environment names, and no data folder');
}

/** Behind a proxy the room cannot tell its own address, and links and single sign-on need one. */
export function publicUrlOption(): Option {
  return new Option('--url <address>', "the room's address as a browser reaches it")
    .env('CARDROOM_PUBLIC_URL')
    .argParser((text) => {
      const url = URL.canParse(text) ? new URL(text) : undefined;
      if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
      throw new InvalidArgumentError('It takes an address such as https://poker.example.');
    });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}
