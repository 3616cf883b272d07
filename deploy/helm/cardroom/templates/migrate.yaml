{{- if not .Values.backup.restore }}
{{- /* Many storage classes bind a claim only once a pod mounts it, and "helm --wait" would wait for the night's backup. */}}
{{- $binds := include "cardroom.makesBackupClaim" . }}
{{- $pod := include "cardroom.operatorPod" (dict "root" . "component" "migrate" "restartPolicy" "OnFailure" "bindsBackups" $binds "args" (list "migrate")) }}
# Not a hook: one before an install would find no NATS, and one after it would wait for services that wait for it.
apiVersion: batch/v1
kind: Job
metadata:
  # A Job cannot be changed, so each revision has its own.
  name: {{ include "cardroom.name" . }}-migrate-{{ print $pod .Release.Revision | sha256sum | trunc 8 }}
  labels: {{- include "cardroom.labels" (list . "migrate") | nindent 4 }}
spec:
  # It fails until the servers are up.
  backoffLimit: 12
  template: {{- $pod | nindent 4 }}
{{- end }}
