import type { Command } from 'commander';

const WIDTH = 96;

export function addSettings(program: Command): void {
  program
    .command('settings')
    .description('list the CARDROOM_* environment variables, with their defaults and meanings')
    .option('--json', 'as JSON')
    .action(async ({ json }: { json?: true }) => {
      const { describedSettings } = await import('../settings/described-settings.js');
      const settings = describedSettings(program);
      if (json) {
        console.log(JSON.stringify(settings));
        return;
      }
      const help = program.createHelp();
      for (const { name, default: value, meaning } of settings) {
        console.log(value === undefined ? name : `${name} (default: ${value})`);
        console.log(help.boxWrap(meaning, WIDTH).replace(/^/gm, '    '));
      }
    });
}
