// `npm run hands:verify -- DIR` holds the rules to a folder of PHH hands. Each must reach its recorded stacks, except
// that one with an `_illegal` field, or of a variant that is not dealt here, must be refused.
import { type NamedReplay, replayPhh } from '@cardroom/poker/replay';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'smol-toml';

/** The refusals that fit each kind of `_illegal`, as the code and the message. Any fits a kind that is not here. */
const REASONS: Record<string, RegExp> = {
  'below-minimum': /^(BET|RAISE)_TOO_SMALL/,
  'more-than-stack': /more than the stack/,
  'not-reopened': /^BETTING_NOT_REOPENED/,
  'out-of-turn': /^NOT_YOUR_TURN/,
  'over-pot-limit': /^(BET|RAISE)_TOO_LARGE.*pot limit/,
  'wrong-bring-in': /^WRONG_BRING_IN/,
  'wrong-fixed-size': /^(BET|RAISE)_TOO_.*limit fixes/,
};

/** Kept apart from the reader's own list, so that losing a variant cannot pass for a right refusal. */
const DEALT_HERE = /^[NPF](T|S|O|O5|O\/8|7S|7S\/8|R|5D|2L1D|2L3D|B)$/;

interface Fields {
  readonly variant?: string;
  readonly _illegal?: string;
}

function faultIn(replay: NamedReplay, { variant = '', _illegal: kind }: Fields): string | undefined {
  const reason = DEALT_HERE.test(variant) ? kind && (REASONS[kind] ?? /./) : /^UNSUPPORTED_VARIANT/;
  if (!replay.ok) {
    const refusal = `${replay.refusal.code} ${replay.refusal.message}`;
    if (!reason) return `refused: ${refusal}`;
    return reason.test(refusal) ? undefined : `refused, but not as ${kind ?? variant}: ${refusal}`;
  }
  const { differs, finishingStacks, recordedStacks } = replay.value;
  if (reason) return `accepted, though it is ${kind ?? variant}`;
  return differs ? `ends ${finishingStacks.join(', ')}, not ${recordedStacks?.join(', ')}` : undefined;
}

// npm runs a script from the package's root, wherever it was typed.
const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '');
const isFolder = process.argv[2] !== undefined && statSync(folder, { throwIfNoEntry: false })?.isDirectory();
const files = isFolder
  ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.phhs?$/.test(file))
  : [];
if (files.length === 0) {
  console.error('Name a folder that holds .phh or .phhs files: npm run hands:verify -- DIR');
  process.exit(2);
}

for (const file of files.sort()) {
  const text = readFileSync(join(folder, file), 'utf8');
  const document = parse(text.replace(/^\uFEFF/, ''));
  const counts = { exact: 0, 'without recorded stacks': 0, 'rightly refused': 0, wrong: 0 };
  for (const replay of replayPhh(text)) {
    const fault = faultIn(replay, (document[replay.name] ?? document) as Fields);
    if (fault !== undefined) {
      console.error(`${file}, hand ${replay.name}: ${fault}`);
      counts.wrong++;
      process.exitCode = 1;
    } else if (!replay.ok) counts['rightly refused']++;
    else counts[replay.value.recordedStacks ? 'exact' : 'without recorded stacks']++;
  }
  const summary = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : []));
  console.log(`${file}: ${summary.join(', ')}`);
}
