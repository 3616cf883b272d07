// Loaded before `cardroom archive`, this kills it as soon as the step that DIE_AFTER names has been taken.
// It needs `--enable-source-maps`, so that the program runs these modules and not its bundle.
import { Archive, Catalogue, FolderBucket } from '../../libs/event-log/dist/index.js';
import { JetStream } from '../../libs/event-log/dist/jet-stream.js';
import { Bus } from '../../libs/service-kit/dist/bus.js';

const [{ prototype }, method, isMeant = () => true] = {
  storing: [FolderBucket, 'put'],
  'reading back': [Archive, 'fetch'],
  recording: [Catalogue, 'record'],
  carrying: [Bus, 'call', ({ subject }) => subject.includes('.carry.')],
  trimming: [JetStream, 'trim'],
}[process.env.DIE_AFTER];

const real = prototype[method];
prototype[method] = async function (...input) {
  const result = await real.apply(this, input);
  if (isMeant(...input)) process.kill(process.pid, 'SIGKILL');
  return result;
};
