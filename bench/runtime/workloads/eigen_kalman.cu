// The covariance update of a Kalman filter: expression templates and inverses.
#include "workload.h"
#include <Eigen/Dense>

WORKLOAD(eigen_kalman, 1e-8) {
  using Matrix = Eigen::Matrix4d;
  Matrix Sensor, Covariance = Matrix::Identity();
  for (int I = 0; I < 16; ++I)
    Sensor(I) = between(-1.0, 1.0, In[I]);
  for (int Step = 0; Step < 12; ++Step) {
    Matrix Innovation =
        Sensor * Covariance * Sensor.transpose() + Matrix::Identity();
    Matrix Gain = Covariance * Sensor.transpose() * Innovation.inverse();
    Matrix Updated = (Matrix::Identity() - Gain * Sensor) * Covariance;
    Covariance =
        Updated + between(0.05, 0.2, In[16 + Step]) * Matrix::Identity();
  }
  for (int I = 0; I < 4; ++I)
    Out[I] = Covariance(I, I);
}
