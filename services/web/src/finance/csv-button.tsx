import type { ReportName, ReportScope } from '@cardroom/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SendButton } from '../design/button.js';
import { client } from '../state/client.js';
import { downloadCsv } from '../state/download.js';

interface Props {
  report: ReportName;
  scope: ReportScope;
  title: string;
}

export function CsvButton({ report, scope, title }: Props): ReactNode {
  const save = async (): Promise<void> => {
    const text = await client.api.exportReport({ report, ...scope });
    const name = [report, scope.account, scope.from, scope.to ?? scope.at].filter(Boolean).join('_');
    downloadCsv(name, text);
  };
  const { mutateAsync, isPending } = useMutation({ mutationFn: save });
  return (
    <SendButton
      icon="download"
      size="small"
      aria-label={`${title} as CSV`}
      disabled={isPending}
      send={mutateAsync}
    >
      CSV
    </SendButton>
  );
}
