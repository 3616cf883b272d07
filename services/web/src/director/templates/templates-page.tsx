import type { Template } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { shortChips } from '../../chips/amounts.js';
import { LinkButton } from '../../design/button.js';
import { ConfirmButton } from '../../design/confirm.js';
import { type Column, mainColumn } from '../../design/data-table.js';
import { DialogButton } from '../../design/dialog.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Empty, Page } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { client } from '../../state/client.js';
import { pagesQuery, refresh } from '../../state/queries.js';
import { gameWords, kindWords } from '../../tournaments/tournament-words.js';
import { savedIn } from '../saved-field.js';
import { StartField, startOf } from '../setup/fields.js';
import { TemplateDialog } from './template-dialog.js';
import { TemplateLevelsDialog } from './template-levels-dialog.js';
import { TemplateSeasonField } from './template-season-field.js';

const COLUMNS: Column<Template>[] = [
  mainColumn('Template', (template) => (
    <>
      <p className="clipped">
        <bdi>{template.name}</bdi>
      </p>
      <p className="soft clipped">{aboutWords(template)}</p>
    </>
  )),
];

function aboutWords({
  mode,
  format = 'scheduled',
  gameType = 'TEXAS_HOLDEM',
  buyIn,
  ...game
}: Template): string {
  const price = buyIn ? `Buy-in ${shortChips(buyIn)}` : 'No buy-in';
  return [
    kindWords({ mode, format }),
    gameWords({ ...game, gameType, limit: game.limit ?? null }),
    price,
  ].join(' · ');
}

export function TemplatesPage(): ReactNode {
  return (
    <Page
      title="Templates"
      actions={
        <>
          <LinkButton href="/director/schedules">Schedules</LinkButton>
          <DialogButton icon="plus" tone="primary" dialog={(close) => <TemplateDialog onClose={close} />}>
            New template
          </DialogButton>
        </>
      }
    >
      <PagedTable
        query={pagesQuery('templates', {})}
        empty={
          <Empty title="No templates yet">
            <p>
              A template is a saved set-up. Make one here, or save an event as one under Setup in its console.
            </p>
          </Empty>
        }
        label="Templates"
        columns={COLUMNS}
        keyOf={({ id }) => id}
        actions={(template) => (
          <>
            <OpenButton template={template} />
            <DialogButton
              aria-label={`Edit ${template.name}`}
              dialog={(close) => <TemplateDialog template={template} onClose={close} />}
            >
              Edit
            </DialogButton>
            {template.levels && (
              <DialogButton
                aria-label={`Levels of ${template.name}`}
                dialog={(close) => <TemplateLevelsDialog template={template} onClose={close} />}
              >
                Levels
              </DialogButton>
            )}
            <ConfirmButton
              label="Delete"
              tone="danger"
              aria-label={`Delete ${template.name}`}
              title={`Delete ${template.name}?`}
              action="Delete the template"
              onSubmit={() => client.api.deleteTemplate({ id: template.id }).finally(refresh)}
            >
              <p>Events that were opened from it stay as they are.</p>
            </ConfirmButton>
          </>
        )}
      />
    </Page>
  );
}

function OpenButton({ template: { id, name, format, seasonId } }: { template: Template }): ReactNode {
  const [, navigate] = useLocation();
  const open = async (data: FormData): Promise<void> => {
    const fields = {
      name: textOf(data, 'name'),
      startsAt: startOf(data),
      seasonId: savedIn(data, 'seasonId'),
    };
    navigate(`/director/${(await client.api.openTemplate({ id, ...fields })).id}`);
  };
  return (
    <ConfirmButton
      label="Open"
      aria-label={`Open an event from ${name}`}
      title="New tournament"
      action="Create the tournament"
      onSubmit={open}
    >
      <Field label="Name" name="name" required maxLength={80} autoComplete="off" defaultValue={name} />
      {format !== 'sit_and_go' && <StartField startsAt={null} />}
      <TemplateSeasonField seasonId={seasonId} />
    </ConfirmButton>
  );
}
