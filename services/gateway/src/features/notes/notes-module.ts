import { Module } from '@nestjs/common';
import { NotesController } from './notes-controller.js';
import { Notes } from './notes.js';

@Module({ controllers: [NotesController], providers: [Notes], exports: [Notes] })
export class NotesModule {}
