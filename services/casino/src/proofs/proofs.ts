import { isOf, notFound } from '@cardroom/casino';
import { type Outcome, refuse } from '@cardroom/contracts';
import type { HedgeEmProof, SpinProof } from '@cardroom/contracts/api';
import { casinoCalls, type GameRequest, type SpinRequest } from '@cardroom/contracts/casino';
import { Host } from '@cardroom/event-log';
import { hedgeEm, hedgeEmProofOf } from '@cardroom/hedgeem';
import { spinProofOf } from '@cardroom/roulette/table';
import { Bus } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { CasinoHost } from '../hosting/casino-kind.js';
import { ListingProjection } from '../listings/listing-projection.js';
import type { ListingTables } from '../listings/schema.js';
import { findReveal } from './reveal-rows.js';

/** Answers for the commitments and proofs of games and spins. */
@Injectable()
export class Proofs implements OnModuleInit {
  constructor(
    @Inject(Host) private readonly host: CasinoHost,
    private readonly db: Kysely<ListingTables>,
    private readonly projection: ListingProjection,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.serve(casinoCalls.commitment, async ({ id, playerId }) => {
      const { reservation } = (await this.host.read(id, 1)).state;
      return reservation?.ownerId === playerId ? { ok: true, value: reservation.commitment } : notFound();
    });
    this.bus.serve(casinoCalls.hedgeEmProof, (request) => this.deal(request));
    this.bus.serve(casinoCalls.spinProof, (request) =>
      this.projection.bookmark.read(() => this.spin(request)),
    );
  }

  private async deal({ id, playerId }: GameRequest): Promise<Outcome<HedgeEmProof>> {
    const { table, source } = (await this.host.read(id)).state;
    if (!isOf(hedgeEm, table) || table.ownerId !== playerId) return notFound();
    return { ok: true, value: hedgeEmProofOf(id, table, source) };
  }

  private async spin({ tableId, round }: SpinRequest): Promise<Outcome<SpinProof>> {
    const revealed = await findReveal(this.db, tableId, round);
    return revealed
      ? { ok: true, value: spinProofOf(tableId, revealed) }
      : refuse('ROUND_NOT_FOUND', 'No round of that number has ended there.', 'round');
  }
}
