import { Argument, type Command, InvalidArgumentError } from 'commander';
import type { Access } from '../audit/audit-log.js';
import type { Audited } from '../audit/audited.js';
import { type DataOption, dataOption, externalOption, wholeNumber } from '../options.js';
import { PACKAGE_ROOT } from '../package-root.js';

type Options = DataOption & { external?: true; json?: true };

function anId(text: string): string {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  throw new InvalidArgumentError('An id is 1 to 64 letters, digits, _ or -.');
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description("open finished deals' whole decks with the dealer's key; exit 1 if one was not true")
    .addArgument(new Argument('<id>', 'a poker table, or a HedgeEm game').argParser(anId))
    .addArgument(
      new Argument('[hand]', "a hand's number (default: all)").argParser(wholeNumber(1, 2 ** 53 - 1)),
    )
    .addOption(dataOption())
    .addOption(externalOption())
    .option('--json', 'one JSON object a deal, with every opening')
    .addHelpText(
      'after',
      `
--external needs CARDROOM_NATS_URL, CARDROOM_DEALER_KEYS and the archive's settings.
With CARDROOM_HOLE_KEYS too, it also compares the cards that were sent face down.`,
    )
    .action(async (id: string, hand: number | undefined, { data, external, json }: Options) => {
      const { auditLog } = await import('../audit/audit-log.js');
      const { archiveSettingsIn, inLocalRoom } = await import('@cardroom/launcher');
      const counts = { sound: 0, faulty: 0 };
      const report = async (access: Access): Promise<void> => {
        for await (const deal of auditLog(access, id, hand)) {
          counts[deal.ok ? 'sound' : 'faulty']++;
          console.log(json ? JSON.stringify(deal) : describe(deal));
        }
      };
      await (external
        ? report({ ...accessIn(process.env), archive: archiveSettingsIn(process.env) })
        : inLocalRoom(
            { root: PACKAGE_ROOT, data, env: process.env },
            ({ stores: { natsUrl, archive }, keys }) =>
              report({
                natsUrl,
                archive,
                dealerKeys: keys.CARDROOM_DEALER_KEYS,
                holeKeys: keys.CARDROOM_HOLE_KEYS,
              }),
          ));
      if (counts.sound + counts.faulty === 0)
        throw new Error(`${id} has no finished ${hand === undefined ? 'deal' : `hand ${hand}`}.`);
      if (!json) console.error(`\n${counts.sound} true, ${counts.faulty} false`);
      process.exitCode = counts.faulty > 0 ? 1 : 0;
    });
}

/** An auditor needs the log and the dealer's key, and none of the room's other secrets. */
function accessIn(env: NodeJS.ProcessEnv): Omit<Access, 'archive'> {
  const { CARDROOM_NATS_URL: natsUrl, CARDROOM_DEALER_KEYS: dealerKeys, CARDROOM_HOLE_KEYS: holeKeys } = env;
  if (!natsUrl || !dealerKeys) throw new Error('Set CARDROOM_NATS_URL and CARDROOM_DEALER_KEYS.');
  return { natsUrl, dealerKeys, holeKeys };
}

function describe(deal: Audited): string {
  const name = deal.handNumber === undefined ? 'The game' : `Hand ${deal.handNumber}`;
  if (!deal.ok) return `${name}: FALSE. ${deal.fault}`;
  const cards = deal.cards.map(({ card }) => card);
  return [
    `${name}: a true deck of ${new Set(cards).size}, dealt as committed`,
    `  commitment ${deal.commitment.root}`,
    `  seeds      ${deal.seeds.join(' ') || 'none'}`,
    `  dealt      ${cards.slice(0, deal.dealt).join(' ')}`,
    `  undealt    ${cards.slice(deal.dealt).join(' ')}`,
  ].join('\n');
}
