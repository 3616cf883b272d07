import type { Argument, Command, Option } from 'commander';
import type { Naming } from './breaks.js';
import { type Catalogue, objectOf, type Shape } from './shape.js';

function valueOf({ argChoices, defaultValue, defaultValueDescription }: Argument | Option): Shape {
  // A default such as the data folder is a whole path, and its description is the same everywhere.
  return { type: 'string', enum: argChoices, default: defaultValueDescription ?? defaultValue };
}

function flagsOf(option: Option): [string, Shape, boolean][] {
  const { long, short, envVar, required, optional, mandatory } = option;
  const bare: Shape = { type: 'boolean' };
  const shape = required ? valueOf(option) : optional ? { anyOf: [valueOf(option), bare] } : bare;
  return [long, short, envVar].flatMap((name, at) => (name ? [[name, shape, mandatory && at === 0]] : []));
}

/** The manual often gives a subcommand by its last word alone, in a table. An argument goes by its command. */
export const commandNaming = (shown: ReadonlySet<string>): Naming => ({
  ofEntry: (key) => key,
  ofField: (key) => (key.startsWith('argument ') ? undefined : key),
  isShown: (name) => shown.has(name.split(' ').at(-1)!),
});

/** Each command, as the arguments and flags that a script gives it. */
export function commandsIn(command: Command, path = command.name()): Catalogue {
  const shape = objectOf([
    ...command.registeredArguments.map((each, at): [string, Shape, boolean] => [
      `argument ${at + 1}`,
      { ...valueOf(each), ...(each.variadic && { type: ['string', 'array'] }) },
      each.required,
    ]),
    ...command.options.flatMap(flagsOf),
  ]);
  const below = command.commands.flatMap((each) =>
    [each.name(), ...each.aliases()].map((name) => commandsIn(each, `${path} ${name}`).entries),
  );
  return { entries: Object.assign({ [path]: { use: 'sent', shape } }, ...below) };
}
