import type { ReactNode } from 'react';
import { Empty, Page } from '../design/page.js';
import { client } from '../state/client.js';
import { PUBLIC } from '../state/query-client.js';
import { LinkedClock } from '../tournaments/linked-clock.js';
import { SeatPage } from './seat-page.js';
import type { SeatSource } from './seat-source.js';

/** All the phones in a club share its Wi-Fi's address, and that address's limit of requests. */
const ASK_EVERY_MS = 4000;

function sourceBy(code: string): SeatSource {
  return (wanted) => ({
    queryKey: [...PUBLIC, 'wallClockPlayers', code, wanted],
    queryFn: ({ signal }) => client.api.wallClockPlayers({ code, ...wanted }, { signal }),
    refetchInterval: ASK_EVERY_MS,
    refetchOnWindowFocus: true,
  });
}

/** A live player's page, for a phone with no account. */
export default function LinkedSeatPage(): ReactNode {
  return (
    <LinkedClock askEveryMs={ASK_EVERY_MS}>
      {({ code, face, showsSeats, synced }) =>
        showsSeats ? (
          <SeatPage face={face} synced={synced} event={code} source={sourceBy(code)} />
        ) : (
          <Page title={face.name} isNarrow>
            <Empty title="This link shows no seats">
              <p>Ask the tournament’s director for the players’ link.</p>
            </Empty>
          </Page>
        )
      }
    </LinkedClock>
  );
}
