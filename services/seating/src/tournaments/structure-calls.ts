import { routeCall } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { proposeStructure } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** Answers for the structure helper, which needs no tournament. */
@Injectable()
export class StructureCalls implements OnModuleInit {
  constructor(private readonly bus: Bus) {}

  onModuleInit(): void {
    this.bus.serve(routeCall('proposeStructure'), ({ body }) => Promise.resolve(proposeStructure(body)));
  }
}
