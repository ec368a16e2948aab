apiVersion: apps/v1
kind: Deployment
metadata:
  name: framewright
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: framewright}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: framewright}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the drain's delay and its time together.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: framewright}
      containers:
        - name: framewright
          image: framewright
          env:
            - {name: FRAMEWRIGHT_MOUNT, value: app=/layouts}
            # The default is the node's cores, whatever the limit below.
            - {name: FRAMEWRIGHT_WORKERS, value: "2"}
            # Requests still come for a moment after a pod is told to stop.
            - {name: FRAMEWRIGHT_DRAIN_DELAY, value: "5"}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
          resources:
            requests: {cpu: "1", memory: 512Mi}
            # The caches, the bodies held and two workers, each at its limit. `make limits` tries that.
            limits: {cpu: "2", memory: 2Gi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: layouts, mountPath: /layouts, readOnly: true}
      volumes:
        - name: layouts
          configMap: {name: framewright-layouts, optional: true}
