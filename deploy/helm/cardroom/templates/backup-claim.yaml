{{- if include "cardroom.makesBackupClaim" . }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "cardroom.metadata" (list . "backups") | nindent 2 }}
  annotations:
    # Backups must outlast the release.
    helm.sh/resource-policy: keep
spec: {{- include "cardroom.claimSpec" .Values.backup.storage | nindent 2 }}
{{- end }}
