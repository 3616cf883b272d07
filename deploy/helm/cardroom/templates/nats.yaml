{{- $this := list . "nats" }}
{{- $name := printf "%s-nats" (include "cardroom.name" .) }}
{{- $config := (.Files.Glob "files/*.conf").AsConfig }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "cardroom.metadata" $this | nindent 2 }}
data: {{- $config | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata: {{- include "cardroom.metadata" $this | nindent 2 }}
spec:
  clusterIP: None
  # A node is not ready until it has found the others.
  publishNotReadyAddresses: true
  selector: {{- include "cardroom.selector" $this | nindent 4 }}
  ports:
    - { name: client, port: 4222 }
    - { name: cluster, port: 6222 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "cardroom.metadata" $this | nindent 2 }}
spec:
  replicas: 3
  serviceName: {{ $name }}
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "cardroom.selector" $this | nindent 6 }}
  template:
    metadata:
      labels: {{- include "cardroom.labels" $this | nindent 8 }}
      annotations:
        checksum/config: {{ print $config (toJson .Values.secrets) | sha256sum }}
    spec:
      {{- include "cardroom.pod" (list . 1000) | nindent 6 }}
      {{- include "cardroom.spread" $this | nindent 6 }}
      terminationGracePeriodSeconds: 60
      containers:
        - name: nats
          image: {{ .Values.nats.image | quote }}
          {{- include "cardroom.confined" . | nindent 10 }}
          args: [--config, /etc/cardroom/nats.conf]
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - { name: NATS_STORE_BYTES, value: {{ include "cardroom.natsStoreBytes" . | quote }} }
            {{- range append (include "cardroom.access" . | fromJson).natsPasswords "NATS_PASSWORD_CLUSTER" }}
            {{- include "cardroom.secret" (list $ .) | nindent 12 }}
            {{- end }}
            {{- range until 3 }}
            - name: ROUTE_{{ . }}
              value: '"nats://cluster:$(NATS_PASSWORD_CLUSTER)@{{ include "cardroom.natsHost" (list $ .) }}:6222"'
            {{- end }}
          ports:
            - { name: client, containerPort: 4222 }
            - { name: cluster, containerPort: 6222 }
            - { name: monitor, containerPort: 8222 }
          # Only this one waits for the node's streams to catch up, which paces a rolling restart.
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 360
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            periodSeconds: 30
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
            timeoutSeconds: 5
          # Lame duck mode hands over the streams that it leads, and then its clients.
          lifecycle:
            preStop:
              exec: { command: [sh, -c, "kill -USR2 1 && sleep 45"] }
          resources: {{- toYaml .Values.nats.resources | nindent 12 }}
          volumeMounts:
            - { name: config, mountPath: /etc/cardroom }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          configMap: { name: {{ $name }} }
  {{- include "cardroom.claim" .Values.nats.storage | nindent 2 }}
---
{{ include "cardroom.budget" $this }}
