// Loaded before a table service, this takes the guard off its appends, to show that the checker would notice.
// It needs `--enable-source-maps`, so that the program runs these modules and not its bundle.
import { JetStream } from '../../libs/event-log/dist/jet-stream.js';

const { put } = JetStream.prototype;
JetStream.prototype.put = function (subject, bytes, expected) {
  return put.call(this, subject, bytes, subject.startsWith('table.') ? undefined : expected);
};
