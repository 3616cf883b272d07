import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Form, textOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { CurrentPasswordField } from '../password-fields.js';
import { type Named, NameField } from './name-field.js';

export function SignInForm(named: Named): ReactNode {
  return (
    <>
      <Form
        action="Sign in to your account"
        onSubmit={(data) => client.login(named.name, textOf(data, 'password'))}
      >
        <NameField {...named} />
        <CurrentPasswordField label="Password" name="password" />
      </Form>
      <Link href="/reset" className="soft">
        Forgot your password?
      </Link>
    </>
  );
}
