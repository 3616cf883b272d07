import { API_PREFIX } from '@cardroom/contracts/api';
import { Controller, Get } from '@nestjs/common';
import { asyncApiDocument } from './asyncapi.js';
import { openApiDocument } from './openapi.js';

@Controller(API_PREFIX)
export class DocumentsController {
  private openApi: object | undefined;
  private asyncApi: object | undefined;

  @Get('openapi.json')
  rest(): object {
    return (this.openApi ??= openApiDocument());
  }

  @Get('asyncapi.json')
  socket(): object {
    return (this.asyncApi ??= asyncApiDocument());
  }
}
