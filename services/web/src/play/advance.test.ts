import type { LegalAction } from '@cardroom/client';
import { view } from '../testing/views.js';
import { actionFor, advanceOn } from './advance.js';

const FREE: LegalAction[] = [{ action: 'fold' }, { action: 'check' }];
const PRICED: LegalAction[] = [{ action: 'fold' }, { action: 'call' }];
const unbet = view({ currentBet: 0 });

test('a call in advance is made at the price that was shown', () => {
  expect(actionFor(advanceOn(view(), 'check_call'), view(), PRICED)).toBe('call');
});

test('a call in advance is cancelled by a raise', () => {
  expect(actionFor(advanceOn(view(), 'check_call'), view({ currentBet: 11 }), PRICED)).toBeNull();
});

test('a check in advance never becomes a call', () => {
  const check = advanceOn(unbet, 'check_call');
  expect(actionFor(check, unbet, FREE)).toBe('check');
  expect(actionFor(check, view(), PRICED)).toBeNull();
});

test('check/fold checks when that is free, and folds to a bet', () => {
  const checkFold = advanceOn(unbet, 'check_fold');
  expect(actionFor(checkFold, unbet, FREE)).toBe('check');
  expect(actionFor(checkFold, view(), PRICED)).toBe('fold');
});

test.each(['check_fold', 'check_call'] as const)('%s does not outlive its street or its hand', (choice) => {
  const advance = advanceOn(view(), choice);
  expect(actionFor(advance, view({ bettingRound: 2 }), PRICED)).toBeNull();
  expect(actionFor(advance, view({ handNumber: 2 }), PRICED)).toBeNull();
});

test.each(['check_fold', 'check_call'] as const)('%s never answers a draw', (choice) => {
  expect(actionFor(advanceOn(unbet, choice), unbet, [{ action: 'draw', min: 0, max: 5 }])).toBeNull();
});
