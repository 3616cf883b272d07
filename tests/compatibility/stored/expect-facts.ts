import { judge, type Proof } from '@cardroom/client';
import { routes } from '@cardroom/contracts/api';
import { ask, type Company } from './company.js';
import type { Fact } from './facts.js';

export const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** An answer may have gained fields. It must be whole by today's schema, as if today's version had stored it. */
export async function expectFacts(company: Company, facts: readonly Fact[]): Promise<void> {
  expect(facts).not.toEqual([]);
  for (const { question, answer: recorded } of facts) {
    const answer = await ask(company, question);
    expect({ question, answer }).toMatchObject({ question, answer: recorded });
    const schema = routes[question[1]].answer;
    if (schema !== 'download') expect(asJson(schema.parse(answer))).toEqual(answer);
    if (question[1].endsWith('Proof')) expect(judge(answer as Proof).status).not.toBe('false');
  }
}
