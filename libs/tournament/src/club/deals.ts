import { refuse, type Refused } from '@cardroom/contracts';
import type { AcceptDeal, Party, ProposeDeal } from '@cardroom/contracts/seating';
import type { TableReport } from '@cardroom/contracts/table';
import { giveSeatBack } from '../field/busts.js';
import { whyOver } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { runnersUpIn, talksAskedNow } from '../state/apply-deal.js';
import { entrantIn, findEntrant } from '../state/field.js';
import { isOver, type Tournament } from '../state/tournament.js';
import { dealProposedBy, playersLeftIn, whyNoChampion, whyNoDeal } from './deal-terms.js';
import { isHostPlaying } from './host.js';
import { isPoolFinal } from './purchase-times.js';

/** Online talks end by themselves after this long with no new proposal, so that one silent player holds nobody. */
const TALKS_MS = 3 * 60_000;

const NO_TALKS = refuse('NO_TALKS', 'No talks of a deal are open.');
const NOT_A_PARTY = refuse(
  'FORBIDDEN',
  'Only a director, or a player who is left in an online tournament, may do that.',
);

/** The sender's id, if they are one of the players left in an online tournament. */
function playerAsking({ tournament: { settings, field }, by }: Ruling): string | undefined {
  return settings.isOnline && by && findEntrant(field, by.id)?.status === 'in' ? by.id : undefined;
}

function whyNotParty(ruling: Ruling, { isDirector }: Party): Refused | undefined {
  const isHost = ruling.by !== undefined && ruling.by.id === ruling.tournament.settings.hostId;
  const mayDirect = (isDirector || isHost) && !isHostPlaying(ruling);
  return mayDirect || playerAsking(ruling) !== undefined ? undefined : NOT_A_PARTY;
}

/**
 * Why deal talks cannot open. A live deal closes the prize pool itself. Online a payment may be under way, so the pool
 * must be final first.
 */
export function whyNoTalks(tournament: Tournament): Refused | undefined {
  const refusal = whyNoDeal(tournament);
  if (refusal || !tournament.settings.isOnline) return refusal;
  if (!isPoolFinal(tournament))
    return refuse('POOL_OPEN', 'A deal waits until late entries, rebuys and the add-on are over.');
  return playersLeftIn(tournament).some(({ handOver }) => handOver)
    ? refuse('PLAYER_MOVING', 'A player is on the way to the table. Try again after this hand.')
    : undefined;
}

export function openTalks(ruling: Ruling, party: Party): Refused | undefined {
  const { tournament, moment } = ruling;
  const refusal = whyNotParty(ruling, party) ?? whyNoTalks(tournament);
  if (refusal || tournament.talks) return refusal;
  const playerId = playerAsking(ruling);
  if (talksAskedNow(tournament).some((asked) => asked.playerId === playerId))
    return refuse(
      'TALKS_ASKED',
      'You have asked already. You can ask again at the next level, or after the next bust.',
    );
  const untilMs = tournament.settings.isOnline ? moment.nowMs + TALKS_MS : undefined;
  ruling.log({ $case: 'talksOpened', value: { untilMs, playerId } });
  return undefined;
}

export function takeStackCount(ruling: Ruling, { stackCount, count }: TableReport): void {
  const { talks, playersLeft } = ruling.tournament;
  if (!talks || talks.number !== stackCount || count?.stacks.length !== playersLeft) return;
  const stacks = count.stacks.map(({ playerId, stack }) => ({ playerId, amount: stack }));
  ruling.log({ $case: 'stacksCounted', value: { stacks, untilMs: ruling.moment.nowMs + TALKS_MS } });
}

function sayYes(ruling: Ruling, playerId: string): void {
  const { tournament } = ruling;
  ruling.log({ $case: 'dealAccepted', value: { playerId } });
  const proposal = tournament.talks?.proposal;
  if (proposal?.acceptedBy.length === tournament.playersLeft)
    ruling.log({ $case: 'dealMade', value: proposal.deal });
}

/** Proposes a deal. A live deal is made at once, since the players have agreed it in person. */
export function proposeDeal(ruling: Ruling, proposal: ProposeDeal): Refused | undefined {
  const { tournament, moment } = ruling;
  const { settings, talks } = tournament;
  const refusal = whyNotParty(ruling, proposal) ?? whyNoTalks(tournament);
  if (refusal) return refusal;
  if (settings.isOnline && !talks) return NO_TALKS;
  if (talks && !talks.isCounted) return refuse('HAND_IN_PLAY', 'The stacks are counted when this hand ends.');
  const deal = dealProposedBy(tournament, proposal);
  if (!deal.ok) return deal;
  const noChampion = whyNoChampion(tournament, deal.value);
  if (noChampion) return noChampion;
  if (!settings.isOnline) ruling.log({ $case: 'dealMade', value: deal.value });
  else ruling.log({ $case: 'dealProposed', value: { deal: deal.value, untilMs: moment.nowMs + TALKS_MS } });
  const playerId = playerAsking(ruling);
  if (playerId !== undefined) sayYes(ruling, playerId);
  return undefined;
}

export function acceptDeal(ruling: Ruling, { proposal: number }: AcceptDeal): Refused | undefined {
  const { talks, proposals } = ruling.tournament;
  const playerId = playerAsking(ruling);
  if (playerId === undefined)
    return refuse('FORBIDDEN', 'Only a player who is left in an online tournament says yes.');
  if (!talks) return NO_TALKS;
  if (!talks.proposal || number !== proposals)
    return refuse(
      'STALE_PROPOSAL',
      'That is not the present proposal. Read the tournament again.',
      'proposal',
    );
  if (!talks.proposal.acceptedBy.includes(playerId)) sayYes(ruling, playerId);
  return undefined;
}

/**
 * Ends the talks without a deal. In a live event it also undoes a deal that was made, and reseats the players that it
 * put out.
 */
export function endTalks(ruling: Ruling, party: Party): Refused | undefined {
  const { tournament } = ruling;
  const { settings, talks, deal, field } = tournament;
  const refusal = whyNotParty(ruling, party);
  if (refusal) return refusal;
  if (deal && settings.isOnline) return refuse('DEAL_MADE', 'Everyone said yes, and the shares are paid.');
  if (deal) {
    const runnersUp = runnersUpIn(deal).map((id) => entrantIn(field, id));
    if (runnersUp.length > 0) ruling.log({ $case: 'reopened', value: {} });
    ruling.log({ $case: 'dealUndone', value: {} });
    for (const entrant of runnersUp) giveSeatBack(ruling, entrant);
  } else if (talks) ruling.log({ $case: 'talksEnded', value: {} });
  else return isOver(tournament) ? whyOver(tournament) : NO_TALKS;
  return undefined;
}

/** Talks end when their time is up, or when a deal is no longer possible. */
export function endTalksIfDue(ruling: Ruling): void {
  const { tournament, moment } = ruling;
  const { talks } = tournament;
  if (talks && ((talks.endsMs ?? Infinity) <= moment.nowMs || whyNoTalks(tournament)))
    ruling.log({ $case: 'talksEnded', value: {} });
}
