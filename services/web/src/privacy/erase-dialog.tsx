import type { Obstacle } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Dialog } from '../design/dialog.js';
import { Form } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';

const REMEDIES: Record<Obstacle['kind'], string> = {
  available: 'Finance has to withdraw them.',
  held: 'The round has to end.',
  owed: 'They will arrive shortly.',
  seat: 'The seat has to be left.',
  entry: 'The entry has to be withdrawn, or the tournament end.',
  wait: 'The list has to be left.',
  last_admin: 'Another member has to be made an admin.',
};

interface Props {
  title: string;
  /** Undefined while it is being fetched. */
  obstacles: readonly Obstacle[] | undefined;
  /** Any other reason why it cannot be done now. */
  failure: string | undefined;
  /** What the form asks, once nothing is in the way. */
  children: ReactNode;
  onErase: (data: FormData) => Promise<unknown>;
  onClose: () => void;
}

/** Says what erasing does. It then lists what prevents it, or asks for confirmation. */
export function EraseDialog({ title, obstacles, failure, children, onErase, onClose }: Props): ReactNode {
  const rest = (): ReactNode => {
    if (failure) return <Notice tone="loss">{failure}</Notice>;
    if (!obstacles) return <Loading />;
    if (obstacles.length === 0)
      return (
        <Form action="Erase for good" onSubmit={onErase}>
          {children}
        </Form>
      );
    return (
      <>
        <Notice tone="brass">It cannot be erased yet. The account still has:</Notice>
        <ul className="bullets">
          {obstacles.map(({ kind, text }, at) => (
            <li key={at}>
              <bdi>{text}</bdi>. <span className="soft">{REMEDIES[kind]}</span>
            </li>
          ))}
        </ul>
      </>
    );
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <b>This cannot be undone.</b>
      </p>
      <ul className="bullets">
        <li>The account is signed out everywhere, and its password, sessions, mutes and chat are deleted.</li>
        <li>Its hands, results and transfers stay, under “Erased member”. Anyone may then take its name.</li>
        <li>The name stays in the server’s game log and in backups, where no page shows it.</li>
      </ul>
      {rest()}
    </Dialog>
  );
}
