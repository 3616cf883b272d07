{{/* What every pod has. Takes (list $ USER_ID). */}}
{{- define "cardroom.pod" -}}
{{- $ := first . -}}
automountServiceAccountToken: false
# Kubernetes would set variables such as CARDROOM_PORT from the names of services.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" }}
{{- with get $.Values $key }}
{{ $key }}: {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}

{{- define "cardroom.confined" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{- define "cardroom.image" -}}
image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{ include "cardroom.confined" . }}
{{- end }}

{{/* Takes (list $ COMPONENT). */}}
{{- define "cardroom.spread" -}}
topologySpreadConstraints:
{{- range $key := list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
  - topologyKey: {{ $key }}
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels: {{- include "cardroom.selector" $ | nindent 8 }}
{{- end }}
{{- end }}

{{/* Takes (list $ COMPONENT). */}}
{{- define "cardroom.budget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "cardroom.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "cardroom.selector" . | nindent 6 }}
{{- end }}

{{/* Takes a server's storage values. */}}
{{- define "cardroom.claim" -}}
volumeClaimTemplates:
  - metadata: { name: data }
    spec: {{- include "cardroom.claimSpec" . | nindent 6 }}
{{- end }}

{{/* Takes a size and a className. */}}
{{- define "cardroom.claimSpec" -}}
accessModes: [ReadWriteOnce]
{{- with .className }}
storageClassName: {{ . | quote }}
{{- end }}
resources:
  requests: { storage: {{ .size | quote }} }
{{- end }}

{{/* A pod that holds the operator's logins. Takes root, component, restartPolicy, args, and either backups (to use
them) or bindsBackups (only to mount their volume). */}}
{{- define "cardroom.operatorPod" -}}
{{- $ := .root -}}
metadata:
  labels: {{- include "cardroom.labels" (list $ .component) | nindent 4 }}
spec:
  {{- include "cardroom.pod" (list $ 1000) | nindent 2 }}
  restartPolicy: {{ .restartPolicy }}
  containers:
    - name: {{ .component }}
      {{- include "cardroom.image" $ | nindent 6 }}
      args: {{ toJson .args }}
      env:
        - { name: CARDROOM_LOG_SHARDS, value: {{ $.Values.logShards | quote }} }
        - { name: CARDROOM_URL, value: "http://{{ include "cardroom.name" $ }}-gateway:3000" }
        {{- if .backups }}
        - { name: CARDROOM_BACKUP_FOLDER, value: /backups }
        - { name: CARDROOM_BACKUP_KEEP, value: {{ $.Values.backup.keepDays | quote }} }
        {{- with $.Values.backup.passphraseSecret }}
        - name: CARDROOM_BACKUP_PASSPHRASE
          valueFrom:
            secretKeyRef: { name: {{ . | quote }}, key: CARDROOM_BACKUP_PASSPHRASE }
        {{- end }}
        {{- end }}
        {{- include "cardroom.env" (list $ (include "cardroom.access" $ | fromJson).operator) | nindent 8 }}
      resources: {{- toYaml $.Values.jobs.resources | nindent 8 }}
      volumeMounts:
        - { name: tmp, mountPath: /tmp }
        {{- include "cardroom.authorityMounts" $ | indent 8 }}
        {{- include "cardroom.archiveMount" (list $ "write") | indent 8 }}
        {{- if .backups }}
        - { name: backups, mountPath: /backups }
        {{- else if .bindsBackups }}
        - { name: backups, mountPath: /backups, readOnly: true }
        {{- end }}
  volumes:
    - { name: tmp, emptyDir: {} }
    {{- include "cardroom.authorityVolumes" $ | indent 4 }}
    {{- include "cardroom.archiveVolume" (list $ "write") | indent 4 }}
    {{- if or .backups .bindsBackups }}
    - name: backups
      persistentVolumeClaim:
        claimName: {{ $.Values.backup.claim | default (print (include "cardroom.name" $) "-backups") | quote }}
    {{- end }}
{{- end }}
