import { chips } from '../../chips/amounts.js';
import { figureColumn, mainColumn } from '../../design/data-table.js';

export const PLAYER_COLUMN = mainColumn<{ playerName: string }>('Player', ({ playerName }) => (
  <p className="clipped">
    <bdi>{playerName}</bdi>
  </p>
));

export const CHIPS_COLUMN = figureColumn<{ chipCount: number }>('Chips', ({ chipCount }) => chips(chipCount));
