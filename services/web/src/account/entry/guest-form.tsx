import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Checkbox } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { client } from '../../state/client.js';
import { useRoom } from '../../state/room.js';
import { type Named, NameField } from './name-field.js';

export function GuestForm({ invitedTo, ...named }: Named & { invitedTo?: string }): ReactNode {
  const [path, navigate] = useLocation();
  const room = useRoom();
  const mayPlayNow = path === '/' && room?.freeChips !== 0;
  const enter = async (data: FormData): Promise<void> => {
    await client.guest(named.name);
    if (mayPlayNow && !data.has('browse')) navigate('/play');
  };
  return (
    <Form action={invitedTo ? `Join the ${invitedTo}` : mayPlayNow ? 'Play now' : 'Come in'} onSubmit={enter}>
      <NameField {...named} autoComplete="nickname" />
      {mayPlayNow && <Checkbox name="browse" label="Let me choose or host a table" />}
    </Form>
  );
}
