import type { HandRef, Player } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../design/button.js';
import { ReportDialog } from '../moderation/report-dialog.js';
import { client } from '../state/client.js';

export function ReportButton({ hand, others }: { hand: HandRef; others: readonly Player[] }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        Report
      </Button>
      {isAsking && (
        <ReportDialog
          others={others}
          usualReason="collusion"
          send={(complaint) => client.api.reportPlayer({ ...complaint, hands: [hand] })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
