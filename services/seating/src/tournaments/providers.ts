import { seatingLog } from '@cardroom/contracts/seating';
import { Host, Log } from '@cardroom/event-log';
import { Bus, Hosting } from '@cardroom/service-kit';
import type { Provider } from '@nestjs/common';
import { DirectoryProjection } from '../directory/directory-projection.js';
import { Directory } from '../directory/directory.js';
import { EntryNews } from '../directory/entry-news.js';
import { UptimeMonitor } from '../uptime/uptime-monitor.js';
import { UptimeStore } from '../uptime/uptime-store.js';
import { Enquiries } from './enquiries.js';
import { FieldCalls } from './field-calls.js';
import { FloorCalls } from './floor-calls.js';
import { Reader } from './reader.js';
import { Reports } from './reports.js';
import { Tallies } from './tallies.js';
import { hostTournaments } from './tournament-kind.js';

export const tournamentProviders: Provider[] = [
  { provide: Log, inject: [Hosting], useFactory: (hosting: Hosting) => hosting.openLog(seatingLog) },
  UptimeStore,
  UptimeMonitor,
  { provide: Host, inject: [Hosting, Log, Bus, UptimeMonitor], useFactory: hostTournaments },
  ...[Reader, Tallies, Reports, Enquiries, FieldCalls, FloorCalls],
  ...[DirectoryProjection, Directory, EntryNews],
];
