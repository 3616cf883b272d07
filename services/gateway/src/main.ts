import { runProgram } from '@cardroom/service-kit/program';

await runProgram(import.meta.url);
