import type { CardroomClient, DealTalks, TournamentEntry, Unsubscribe } from '@cardroom/client';
import type { Bot } from './bot.js';
import { isFairDeal, type Spending } from './tournament-choices.js';

type Proposal = NonNullable<DealTalks['proposal']>;

/** Answers each offer of a rebuy, the add-on and each proposal of a deal, once, until the function returned is called. */
export function answerOffers(
  client: CardroomClient,
  id: string,
  spending: Spending,
  onError: Bot['onError'],
): Unsubscribe {
  const tournament = client.tournament(id);
  /** The last offer answered, of each kind. It stops a second answer before the state shows the first. */
  const answered = new Map<string, string>();
  let isAnswering = false;
  let isStopped = false;
  /** An add-on that lands after a bust ends the offer of a rebuy, which `client.seats` may still show. */
  let afterAddOn: TournamentEntry | undefined;
  // One at a time, since the room refuses a second payment while the first is with the wallet.
  const once = (kind: string, which: string, answer: () => Promise<unknown>): void => {
    if (isAnswering || answered.get(kind) === which) return;
    answered.set(kind, which);
    isAnswering = true;
    answer()
      .catch(onError)
      .finally(() => {
        isAnswering = false;
        look();
      });
  };

  const answerRebuy = async (entry: TournamentEntry): Promise<unknown> => {
    if (!spending.takesRebuy(entry)) return tournament.declineRebuy();
    return tournament.rebuy().catch((error: unknown) => {
      onError(error);
      // The table should not wait out the offer for a bot that cannot pay.
      return tournament.declineRebuy();
    });
  };
  const answerProposal = async ({ id: playerId }: TournamentEntry, proposal: Proposal): Promise<unknown> => {
    const icm = await client.api.previewDeal({ id, method: 'icm', forWinner: 0 });
    return isFairDeal(playerId, proposal, icm)
      ? client.api.acceptDeal({ id, proposal: proposal.number })
      : client.api.endDealTalks({ id });
  };

  const look = (): void => {
    const shown = client.seats.state.get().entries.find(({ tournamentId }) => tournamentId === id);
    const entry = shown && afterAddOn && afterAddOn.version > shown.version ? afterAddOn : shown;
    const { view } = tournament.state.get();
    if (isStopped || entry?.tournamentStatus !== 'running' || entry.status === 'finished') return;
    const stack = `${entry.entries}/${entry.rebuys}`;
    if (entry.rebuyOfferEndsAt !== null) once('rebuy', stack, () => answerRebuy(entry));
    if (view?.isAddOnOpen && entry.status !== 'rebuying' && !entry.hasAddOn && spending.takesAddOn(entry))
      once('add-on', stack, async () => (afterAddOn = await tournament.addOn()));
    const proposal = view?.talks?.proposal;
    const isParty = proposal?.shares.some(({ playerId }) => playerId === entry.id);
    if (proposal && isParty && !proposal.acceptedBy.includes(entry.id))
      once('deal', String(proposal.number), () => answerProposal(entry, proposal));
  };

  const stops = [client.seats.state.subscribe(look), tournament.state.subscribe(look)];
  tournament.watch();
  look();
  return () => {
    isStopped = true;
    for (const stop of stops) stop();
    tournament.unwatch();
  };
}
