import { CardroomError } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Form, textOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { CurrentPasswordField } from '../password-fields.js';
import { SecondStepForm } from '../second-factor/second-step-form.js';
import { type Named, NameField } from './name-field.js';

/** `onPassword` is told each password that is tried, for a page that needs the right one again. */
export function SignInForm({
  onPassword,
  ...named
}: Named & { onPassword?: (password: string) => void }): ReactNode {
  const [rightPassword, setRightPassword] = useState<string>();
  const signIn = async (data: FormData): Promise<void> => {
    const password = textOf(data, 'password');
    onPassword?.(password);
    try {
      await client.login(named.name, password);
    } catch (error) {
      if (!(error instanceof CardroomError && error.code === 'ONE_TIME_CODE_NEEDED')) throw error;
      setRightPassword(password);
    }
  };
  if (rightPassword !== undefined) return <SecondStepForm name={named.name} password={rightPassword} />;
  return (
    <>
      <Form action="Sign in to your account" onSubmit={signIn}>
        <NameField {...named} />
        <CurrentPasswordField label="Password" name="password" />
      </Form>
      <Link href="/reset" className="soft">
        Forgot your password?
      </Link>
    </>
  );
}
