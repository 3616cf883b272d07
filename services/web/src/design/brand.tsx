import type { ReactNode } from 'react';
import { branding } from '../state/branding.js';
import { useStore } from '../state/store.js';
import './brand.css';

export function Brand(): ReactNode {
  const room = useStore(branding);
  return (
    <span className="brand">
      {room && <img src={room.logo ?? '/favicon.svg'} alt="" />}
      <span className="clipped" dir="auto">
        {room?.name}
      </span>
    </span>
  );
}
