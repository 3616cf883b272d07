import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { useIsSlow } from '../state/use-is-slow.js';
import { Icon, type IconName } from './icon.js';
import { toastFailure } from './toasts.js';
import './button.css';

interface Look {
  tone?: 'plain' | 'primary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
}

type ButtonProps = Look & { icon?: IconName } & ComponentProps<'button'>;

export function Button({ tone, size, icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" data-tone={tone} data-size={size} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkProps = Look & { href: string; children: ReactNode; 'aria-label'?: string };

export function LinkButton({ tone, size, ...rest }: LinkProps): ReactNode {
  return <Link className="button" data-tone={tone} data-size={size} {...rest} />;
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): ReactNode {
  return <Button tone="quiet" data-square aria-label={label} title={label} {...rest} />;
}

/** For a request that asks nothing first. It sends one at a time, and a refusal is shown as a toast. */
export function SendButton({ send, ...rest }: ButtonProps & { send: () => Promise<unknown> }): ReactNode {
  // The request starts within the click, since full screen and the clipboard are allowed only then.
  const { isPending, mutateAsync } = useMutation({ mutationFn: (request: Promise<unknown>) => request });
  const isSlow = useIsSlow(isPending);
  const press = (): void => {
    if (!isPending) toastFailure(mutateAsync(send()));
  };
  // Not `disabled`, which would lose the keyboard's focus.
  return (
    <Button
      {...rest}
      aria-disabled={isPending || undefined}
      data-sending={isSlow || undefined}
      onClick={press}
    />
  );
}
