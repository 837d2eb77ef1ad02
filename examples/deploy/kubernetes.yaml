# Build the image from the Dockerfile, push it to your registry and name it below. Then:
#   kubectl apply -f examples/deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tilewise
spec:
  selector:
    matchLabels: { app: tilewise }
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      labels: { app: tilewise }
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '8080'
    spec:
      # Or a Service named tilewise would set TILEWISE_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      containers:
        - name: tilewise
          image: tilewise:1.2.0
          ports:
            - { name: http, containerPort: 8080 }
          env:
            # The longest search can finish.
            - { name: TILEWISE_SHUTDOWN_TIMEOUT_MS, value: '31000' }
          resources:
            # The CPU limit also sets the number of workers.
            requests: { cpu: '1', memory: 512Mi }
            limits: { cpu: '2', memory: 2Gi }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          lifecycle:
            # SIGTERM refuses new work, so it waits until the Service has stopped sending any.
            preStop:
              exec: { command: [sleep, '5'] }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: tilewise
spec:
  selector: { app: tilewise }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tilewise
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: tilewise }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tilewise
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: tilewise }
