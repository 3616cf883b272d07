import { errorsOfRoute, isErrorCode } from '@cardroom/contracts/api';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal, unavailable } from '../../base/refusal.js';
import { noteIfUndeclared } from '../undeclared-refusals.js';
import { sendProblem } from './problem.js';
import { routeAt } from './route.js';
import { isPage, sendPage } from './web-client.js';

/** Turns whatever a request threw into a problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(@InjectLogger() private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (error instanceof HttpException && error.getStatus() === 404 && isPage(request)) sendPage(reply);
    else this.refuse(request, reply, this.refusalFor(error, request));
  }

  private refuse({ method, routeOptions }: FastifyRequest, reply: FastifyReply, refusal: Refusal): void {
    const route = routeAt(method, routeOptions.url);
    const isOfAddedGame = route?.path.startsWith('/casino/:game') && !isErrorCode(refusal.code);
    if (route && !isOfAddedGame)
      noteIfUndeclared(this.logger, `${method} ${route.path}`, errorsOfRoute(route), refusal.code);
    sendProblem(reply, refusal);
  }

  private refusalFor(error: unknown, request: FastifyRequest): Refusal {
    if (error instanceof Refusal) return error;
    const status = error instanceof HttpException ? error.getStatus() : 500;
    if (status === 404) return new Refusal('NOT_FOUND', 'There is no such route. See /api/v1/docs.');
    if (status === 413)
      return new Refusal('BODY_TOO_LARGE', `A body is at most ${request.routeOptions.bodyLimit} bytes.`);
    if (status === 415) return new Refusal('UNSUPPORTED_MEDIA_TYPE', 'Send the body as application/json.');
    if (status < 500) return new Refusal('INVALID_INPUT', 'The request is not well formed.');
    // The route's pattern, not its URL, which may hold an invitation.
    this.logger.error({ err: error, route: request.routeOptions.url }, 'A request failed');
    return unavailable();
  }
}
