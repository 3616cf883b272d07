import type { ImportCheck, ImportLinks, MemberImport, Page } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ImportStore } from './import-store.js';
import { ImportUndoing } from './import-undoing.js';
import { MemberImports } from './member-imports.js';
import { MemberLinks } from './member-links.js';
import { OpeningChips } from './opening-chips.js';

@Controller()
export class ImportsController {
  constructor(
    private readonly imports: MemberImports,
    private readonly store: ImportStore,
    private readonly openingChips: OpeningChips,
    private readonly links: MemberLinks,
    private readonly undoing: ImportUndoing,
  ) {}

  @Route('checkImport')
  check(@Ask() { body }: Asked<'checkImport'>): Promise<ImportCheck> {
    return this.imports.check(body.rows);
  }

  @Route('importMembers')
  async make(@Ask() { body, bearer, commandId }: Asked<'importMembers'>): Promise<ImportLinks> {
    const { rows, reason = 'Opening chips' } = body;
    const id = await this.imports.make({ rows, reason, author: bearer.player, commandId });
    await this.openingChips.pay(id);
    return this.links.of(id);
  }

  @Route('imports')
  list(@Ask() { query }: Asked<'imports'>): Promise<Page<MemberImport>> {
    return this.store.page(query.cursor, query.limit);
  }

  @Route('importLinks')
  showLinks(@Ask() { params, body, commandId }: Asked<'importLinks'>): Promise<ImportLinks> {
    return this.links.of(params.id, body.renew ? commandId : undefined);
  }

  @Route('undoImport')
  async undo(@Ask() { params, bearer }: Asked<'undoImport'>): Promise<MemberImport> {
    await this.undoing.begin(params.id, bearer.player);
    return this.store.withId(params.id);
  }
}
