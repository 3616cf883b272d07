import type { AnswerOf, ClockFace } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Empty, Loading, Page } from '../design/page.js';
import { client } from '../state/client.js';
import { nullIf, queryClient } from '../state/queries.js';
import { PUBLIC } from '../state/query-client.js';

const ANSWER_WITHIN_MS = 5000;

type Answer = AnswerOf<'wallClock'>;

/** A screen's own clock may be far out, so the level's end is moved into the time that the page keeps. */
async function answerTo(code: string, before: Answer | null | undefined): Promise<Answer> {
  const answer = await client.api.wallClock({ code }, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
  const { tournament, serverTime } = answer;
  const { clock } = tournament;
  const [now, was] = [
    clock.endsAt && clock.endsAt - serverTime + client.clock.now(),
    before?.tournament.clock.endsAt,
  ];
  // A countdown would stutter if each answer's time on the network moved it.
  const endsAt = now && was && Math.abs(now - was) < 500 ? was : now;
  return { ...answer, tournament: { ...tournament, clock: { ...clock, endsAt } } };
}

const nullIfRefused = nullIf(({ status }) => status === 400);

export interface Linked {
  code: string;
  face: ClockFace;
  showsSeats: boolean;
  synced: boolean;
}

interface Props {
  askEveryMs: number;
  children: (linked: Linked) => ReactNode;
}

/** A page about one tournament, by the link in its address. Nobody may be there to reload it, so it keeps asking whatever the answer. */
export function LinkedClock({ askEveryMs, children }: Props): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1));
  const queryKey = [...PUBLIC, 'wallClock', code];
  const { data, isError } = useQuery({
    queryKey,
    queryFn: () => answerTo(code, queryClient.getQueryData(queryKey)).catch(nullIfRefused),
    retry: false,
    refetchInterval: askEveryMs,
    refetchIntervalInBackground: true,
    // A phone stops a page's timers while it is locked.
    refetchOnWindowFocus: true,
  });

  if (data) return children({ code, face: data.tournament, showsSeats: data.showsSeats, synced: !isError });
  if (data === undefined) return <Loading />;
  return (
    <Page title="Clock">
      <Empty title="This link shows no clock">
        <p>It is wrong or has been withdrawn. Ask the tournament’s director for a new one.</p>
      </Empty>
    </Page>
  );
}
