import { routes } from '@cardroom/contracts/api';
import { OUTSIDERS_ANSWERS, ROUTE_CLASSES } from './classes.js';
import { MESSAGES } from './requests.js';

test('every route and message has a class', () => {
  expect(Object.values(ROUTE_CLASSES).flat().sort()).toEqual(Object.keys(routes).sort());
  expect(Object.keys(OUTSIDERS_ANSWERS).sort()).toEqual(MESSAGES.map(([type]) => type).sort());
});
