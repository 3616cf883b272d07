import type { CasinoRound, Subject } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LinkButton } from '../../design/button.js';
import { DeadEnd, Loading, Page, QueryStatus } from '../../design/page.js';
import { CheckNotice, ProofRecord, usePastCheck } from '../../fairness/fair-mark.js';
import { routeQuery } from '../../state/queries.js';
import { HistoryLink } from './history-link.js';
import { checkedAgainstOutcome } from './outcome-check.js';
import { RoundDetails } from './round-details.js';

const LOOK_EVERY_MS = 3000;

/** Only for the games that this client can check. */
function subjectOf({ game, gameId, round }: CasinoRound): Subject | undefined {
  if (game === 'hedgeem') return { kind: game, gameId };
  return game === 'roulette' && round !== null ? { kind: game, tableId: gameId, round } : undefined;
}

export function RoundPage({ gameId, round }: { gameId: string; round: string | undefined }): ReactNode {
  const query = useQuery({
    ...routeQuery('myRound', { id: gameId, round: round === undefined ? undefined : Number(round) }),
    refetchInterval: ({ state }) => (state.data?.proofPath === null ? LOOK_EVERY_MS : false),
  });
  const { data, error } = query;
  if (!data)
    return (
      <Page title="Casino round">
        {error ? (
          <DeadEnd
            title="This round cannot be opened"
            reason={error.message}
            href="/history/casino"
            action="Go to your history"
          />
        ) : (
          <QueryStatus query={query} />
        )}
      </Page>
    );
  const subject = subjectOf(data);
  const actions = (
    <>
      {subject && data.status === 'open' && (
        <LinkButton href={`/casino/${data.game}/${gameId}`} tone="primary">
          Back to the game
        </LinkButton>
      )}
      <HistoryLink>All rounds</HistoryLink>
    </>
  );
  return (
    <Page title={data.title} actions={actions}>
      <div className="round-page stack">
        <RoundDetails round={data} />
        {subject && (
          <section className="fair-guide stack tight" aria-label="Proof">
            <h2>Proof</h2>
            {data.proofPath ? (
              <Verdict subject={subject} round={data} />
            ) : (
              <p className="soft">It is here once the round has ended.</p>
            )}
          </section>
        )}
      </div>
    </Page>
  );
}

function Verdict({ subject, round }: { subject: Subject; round: CasinoRound }): ReactNode {
  const fetched = usePastCheck(subject);
  if (!fetched) return <Loading />;
  const check = checkedAgainstOutcome(fetched, round);
  const isPlayed = round.status === 'settled';
  return (
    <>
      {isPlayed || check.status === 'false' || !check.proof ? (
        <CheckNotice check={check} />
      ) : (
        <p>No chips of yours were won or lost on it, so it has no verdict for you.</p>
      )}
      {check.proof && <ProofRecord check={check} />}
    </>
  );
}
