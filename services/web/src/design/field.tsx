import { type ComponentProps, type ReactNode, useId } from 'react';
import './field.css';

/** `onChange` gets the new value, and not the event. */
type Control<Tag extends 'input' | 'select' | 'textarea', Value> = Omit<ComponentProps<Tag>, 'onChange'> & {
  label: string;
  hint?: string;
  onChange?: (value: Value) => void;
};

type FieldProps = Control<'input', string>;

export function Field({ label, hint, onChange, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange?.(target.value)}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function ChipsField(props: FieldProps): ReactNode {
  return <Field type="number" inputMode="numeric" min={0} {...props} />;
}

/** Why staff do something, which the room keeps with the act. */
export function ReasonField(props: Partial<FieldProps>): ReactNode {
  return <Field label="Reason" name="reason" required maxLength={200} autoComplete="off" {...props} />;
}

/** For lines of names or cells, which are not wrapped. */
export function ListField({ label, onChange, ...box }: Control<'textarea', string>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="input"
        wrap="off"
        onChange={({ target }) => onChange?.(target.value)}
        {...box}
      />
    </div>
  );
}

type SelectProps<Key> = Control<'select', Key> & { options: Readonly<Record<string, string>> };

export function SelectField<Key extends string = string>(props: SelectProps<Key>): ReactNode {
  const { label, hint, options, onChange, ...select } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="input"
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange?.(target.value as Key)}
        {...select}
      >
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox({ label, hint, onChange, ...input }: Control<'input', boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" onChange={({ target }) => onChange?.(target.checked)} {...input} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** Fields side by side, as many as fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="field-row">{children}</div>;
}
