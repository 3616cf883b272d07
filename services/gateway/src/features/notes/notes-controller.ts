import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Notes } from './notes.js';

@Controller()
export class NotesController {
  constructor(private readonly notes: Notes) {}

  @Route('notes')
  list(@Ask() { bearer, query }: Asked<'notes'>): Promise<AnswerOf<'notes'>> {
    return this.notes.page(bearer.player.id, query.cursor, query.limit);
  }

  @Route('writeNote')
  write(@Ask() { bearer, params, body }: Asked<'writeNote'>): Promise<AnswerOf<'writeNote'>> {
    const { note, color = null } = body;
    if (note === '' && color === null)
      throw new Refusal('INVALID_INPUT', 'Write something, or choose a colour.', { field: 'note' });
    return this.notes.write(bearer.player.id, params.playerId, note, color);
  }

  @Route('deleteNote')
  async delete(@Ask() { bearer, params }: Asked<'deleteNote'>): Promise<AnswerOf<'deleteNote'>> {
    await this.notes.delete(bearer.player.id, params.playerId);
    return {};
  }
}
