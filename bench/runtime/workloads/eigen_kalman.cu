// The covariance update of a Kalman filter: expression templates and inverses.
#include "workload.h"
#include <Eigen/Dense>

using Matrix = Eigen::Matrix4d;

/// Joseph's form, which keeps the covariance symmetric.
static DEVICE void update(Matrix &Covariance, const Matrix &Sensor,
                          unsigned Noise) {
  Matrix Innovation =
      Sensor * Covariance * Sensor.transpose() + Matrix::Identity();
  Matrix Gain = Covariance * Sensor.transpose() * Innovation.inverse();
  Matrix Kept = Matrix::Identity() - Gain * Sensor;
  Matrix Updated =
      Kept * Covariance * Kept.transpose() + Gain * Gain.transpose();
  Covariance = Updated + between(0.05, 0.2, Noise) * Matrix::Identity();
}

WORKLOAD(eigen_kalman, 1e-8) {
  Matrix Sensor, Covariance = Matrix::Identity();
  for (int I = 0; I < 16; ++I)
    Sensor(I) = between(-1.0, 1.0, In[I]);
  for (int Step = 0; Step < 12; Step += 2) {
    update(Covariance, Sensor, In[16 + Step]);
    update(Covariance, Sensor, In[17 + Step]);
  }
  for (int I = 0; I < 4; ++I)
    Out[I] = Covariance(I, I);
}
